package tailskid.engine.game;

/** Whether something is so now, and whether that can still change. */
public record Truth(boolean holds, boolean settled) {

    static final Truth CERTAIN = new Truth(true, true);

    /** For a count that never falls, and can rise no higher than {@code most}. */
    static Truth ofCount(long now, long most, long needed) {
        return new Truth(now >= needed, now >= needed || most < needed);
    }

    public boolean isPossible() {
        return holds || !settled;
    }

    Truth negated() {
        return new Truth(!holds, settled);
    }

    Truth and(Truth other) {
        return new Truth(holds && other.holds, (settled && other.settled) || !isPossible() || !other.isPossible());
    }
}
