package tailskid.engine.aircraft;

/** How an airman is. */
public enum Health {
    UNHURT,
    WOUNDED,
    KILLED;

    /** The state after a further mishap. A second wound kills. */
    public Health after(Health mishap) {
        if (this == UNHURT) {
            return mishap;
        }
        return mishap == UNHURT ? this : KILLED;
    }
}
