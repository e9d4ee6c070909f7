package tailskid.engine.aircraft;

/** A critical hit. */
public enum Critical {
    PILOT_KILLED("Pilot killed"),
    ENGINE_STOPPED("Engine stopped"),
    PILOT_WOUNDED("Pilot wounded"),
    CONTROLS_DAMAGED("Controls damaged"),
    OBSERVER_KILLED("Observer killed"),
    STRUTS_SHOT_AWAY("Struts shot away"),
    ENGINE_DAMAGED("Engine damaged"),
    GUNS_JAMMED("Guns jammed"),
    LONGERON_CRACKED("Longeron cracked"),
    TANK_ON_FIRE("Tank on fire");

    private final String label;

    Critical(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
