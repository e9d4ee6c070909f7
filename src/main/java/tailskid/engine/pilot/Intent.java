package tailskid.engine.pilot;

/** What an aircraft is trying to do at this stage of the game. */
enum Intent {
    FIGHT,
    /** Stay with a friend who matters more, and fight whoever comes near him. */
    ESCORT,
    BURN_BALLOONS,
    WORK,
    GO_HOME,
    /** Reach its own ground without an engine. */
    GLIDE,
    /** Keep alive, where it can neither fight nor afford to leave. */
    EVADE;

    boolean isHomeward() {
        return this == GO_HOME || this == GLIDE;
    }

    boolean seeksAFight() {
        return this == FIGHT || this == ESCORT;
    }
}
