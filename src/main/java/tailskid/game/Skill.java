package tailskid.game;

/** How well a computer pilot flies. */
public enum Skill {
    RANDOM("Random"),
    NOVICE("Novice"),
    VETERAN("Veteran");

    private final String label;

    Skill(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
