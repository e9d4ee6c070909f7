package tailskid.feature.workshop;

/** How heavily the airframe is built: weight, against dive and damage capacity. */
public enum Structure {
    LIGHT(0.85, -100, -2),
    STANDARD(1, 0, 0),
    STURDY(1.2, 50, 1);

    private final double weightFactor;
    private final int diveM;
    private final int hits;

    Structure(double weightFactor, int diveM, int hits) {
        this.weightFactor = weightFactor;
        this.diveM = diveM;
        this.hits = hits;
    }

    double weightFactor() {
        return weightFactor;
    }

    int diveM() {
        return diveM;
    }

    int hits() {
        return hits;
    }
}
