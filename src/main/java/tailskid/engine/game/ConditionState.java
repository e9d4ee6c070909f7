package tailskid.engine.game;

/** Whether something is so now, and whether that can still change. */
public record ConditionState(boolean holds, boolean settled) {

    static final ConditionState CERTAIN = new ConditionState(true, true);

    /** For a count that never falls, and can rise no higher than {@code most}. */
    static ConditionState ofCount(long now, long most, long needed) {
        return new ConditionState(now >= needed, now >= needed || most < needed);
    }

    public boolean isPossible() {
        return holds || !settled;
    }

    ConditionState negated() {
        return new ConditionState(!holds, settled);
    }

    ConditionState and(ConditionState other) {
        return new ConditionState(
                holds && other.holds, (settled && other.settled) || !isPossible() || !other.isPossible());
    }
}
