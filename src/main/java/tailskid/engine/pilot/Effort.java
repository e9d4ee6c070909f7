package tailskid.engine.pilot;

import tailskid.common.Lists;
import tailskid.engine.game.Battle;
import tailskid.engine.rules.Envelope;

/**
 * The work done towards one decision. It is counted and never timed, so a seed gives the same game on any machine. The
 * limits are beyond what stock aircraft need, and keep any other to about a second. The unit is the rough
 * bound of one place against one gun.
 */
final class Effort {
    static final int ROUGH_BOUND = 1;
    static final int TIGHT_BOUND = 4;
    static final int PATH_STEP = 6;
    static final int APPRAISAL = 12;
    static final int WHOLE_MOVE = 200;

    /** Twice the most that stock aircraft have been seen to need. */
    private static final long ORDINARY_DECISION = 40_000_000;

    /** Less, since the tables of an outsize aircraft are slow to build and what is cached cannot be counted. */
    private static final long OUTSIZE_DECISION = 8_000_000;

    private static final int SEARCHES_IN_FULL = 12;

    /** What a search may still spend once the decision has had its share: enough to find a fair move. */
    private static final long HURRIED_SEARCH = 100_000;

    private final long limit;
    private long spent;

    Effort(Battle battle) {
        boolean outsize = Lists.any(battle.setup().types(), Envelope::isOutsize);
        this.limit = outsize ? OUTSIZE_DECISION : ORDINARY_DECISION;
    }

    long spent() {
        return spent;
    }

    void spend(long units) {
        spent += units;
    }

    /** What the next search may spend before it settles for the best that it has found. */
    long allowance() {
        return hasLeft(0) ? limit / SEARCHES_IN_FULL : HURRIED_SEARCH;
    }

    /** Once the effort is spent, the moves still to be imagined do without searching for work or for a way home. */
    boolean allowsMapSearches() {
        return hasLeft(0);
    }

    /** Whether more than a share of the decision's effort is left. */
    boolean hasLeft(double share) {
        return spent < (1 - share) * limit;
    }
}
