package tailskid.feature.workshop;

import java.util.List;

/** A family of engines, with the weight of one as installed. */
public enum EngineType {
    ROTARY("rotary", 50, 0.8, 260),
    INLINE("inline", 70, 1.45, 400),
    VEE("vee", 90, 1.0, 450);

    private static final int FIRST_YEAR = 1914;

    private final String label;
    private final double baseKg;
    private final double kgPerHorsepower;
    private final int mostHorsepower;

    EngineType(String label, double baseKg, double kgPerHorsepower, int mostHorsepower) {
        this.label = label;
        this.baseKg = baseKg;
        this.kgPerHorsepower = kgPerHorsepower;
        this.mostHorsepower = mostHorsepower;
    }

    public String label() {
        return label;
    }

    /** The upper bound on horsepower, in any year. */
    int mostHorsepower() {
        return mostHorsepower;
    }

    /** About the most that was flying in a year. */
    int bestHorsepowerIn(int year) {
        List<Integer> bestByYear = switch (this) {
            case ROTARY -> List.of(100, 110, 130, 160, 235);
            case INLINE -> List.of(150, 180, 260, 300, 350);
            case VEE -> List.of(150, 225, 275, 375, 400);
        };
        return bestByYear.get(Math.max(0, Math.min(bestByYear.size() - 1, year - FIRST_YEAR)));
    }

    double kg(int horsepower) {
        return baseKg + kgPerHorsepower * horsepower;
    }
}
