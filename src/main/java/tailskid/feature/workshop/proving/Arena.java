package tailskid.feature.workshop.proving;

/** Where a type is proved. */
public enum Arena {
    LOW("300 m"),
    HIGH("3,000 m"),
    MISSIONS("Missions");

    private final String label;

    Arena(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
