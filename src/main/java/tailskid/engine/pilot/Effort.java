package tailskid.engine.pilot;

/**
 * The work done towards one decision. It is counted and never timed, so a seed gives the same game on any machine. The
 * limits are beyond what stock aircraft need, and keep any other to a fraction of a second. The unit is the rough
 * bound of one place against one gun.
 */
final class Effort {
    static final int ROUGH_BOUND = 1;
    static final int TIGHT_BOUND = 4;
    static final int PATH_STEP = 6;
    static final int APPRAISAL = 12;
    static final int WHOLE_MOVE = 200;

    private static final long ONE_SEARCH = 5_000_000_000L;
    private static final long ONE_DECISION = 30_000_000_000L;

    /** What a search may still spend once the decision has had its share: enough to find a fair move. */
    private static final long HURRIED_SEARCH = 100_000;

    private long spent;

    void spend(long units) {
        spent += units;
    }

    /** What the next search may spend before it settles for the best that it has found. */
    long allowance() {
        return hasLeft(0) ? ONE_SEARCH : HURRIED_SEARCH;
    }

    /** Whether more than a share of the decision's effort is left. */
    boolean hasLeft(double share) {
        return spent < (1 - share) * ONE_DECISION;
    }
}
