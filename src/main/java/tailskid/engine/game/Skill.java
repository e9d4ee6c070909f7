package tailskid.engine.game;

/** How well a computer pilot flies. */
public enum Skill {
    RANDOM("Random"),
    NOVICE("Novice"),
    VETERAN("Veteran"),
    EXPERT("Expert");

    /** The level offered first when a seat is given to the computer. */
    public static final Skill USUAL = VETERAN;

    private final String label;

    Skill(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
