package tailskid.feature.workshop;

import static java.lang.StrictMath.pow;
import static java.lang.StrictMath.sqrt;

import java.util.List;
import java.util.function.DoublePredicate;

/** Power available against power required, in the standard atmosphere. Units are SI unless a name says otherwise. */
record FlightModel(Design design, double loadedKg, Constants constants) {
    static final double LEVEL_EFFICIENCY = 0.75;
    static final double MAX_LIFT_COEFFICIENT = 1.25;
    static final double CLIMB_SPEED_OVER_STALL = 1.25;
    static final double CEILING_CLIMB_RATE = 0.5;
    static final double KMH = 3.6;

    private static final double GRAVITY = 9.81;
    private static final double HALF_DENSITY = 1.225 / 2;
    private static final double WATTS_PER_HORSEPOWER = 745.7;
    private static final double WING_DRAG_COEFFICIENT = 0.012;
    private static final double PUSHER_DRAG = 1.15;
    private static final int FIRST_YEAR = 1914;
    private static final int REFERENCE_YEAR = 1917;
    private static final int LAST_YEAR = 1918;

    // For one, two and three wings. Stacked wings share the lift, but need more struts.
    private static final List<Double> SPAN_EFFICIENCY = List.of(1.0, 1.2, 1.3);
    private static final List<Double> BRACING = List.of(0.9, 1.0, 1.1);

    static FlightModel of(Design design, Constants constants) {
        return new FlightModel(design, Weights.of(design, constants).loaded(), constants);
    }

    static double stallSpeed(double loadedKg, Wings wings) {
        return sqrt(loadedKg * GRAVITY / (HALF_DENSITY * wings.areaM2() * MAX_LIFT_COEFFICIENT));
    }

    /** Meaningful only if the ceiling is above 1,000 m. */
    Trials trials() {
        return new Trials(loadedKg, topSpeed() * KMH, stallSpeed() * KMH, 1000 / climbRate(500) / 60, ceiling());
    }

    double stallSpeed() {
        return stallSpeed(loadedKg, design.wings());
    }

    double climbSpeed() {
        return CLIMB_SPEED_OVER_STALL * stallSpeed();
    }

    /** The size of a flat plate with the same drag, leaving out the drag of making lift. */
    double dragArea() {
        Wings wings = design.wings();
        double area = WING_DRAG_COEFFICIENT * wings.areaM2()
                + constants.bracingDrag() * BRACING.get(wings.count() - 1) * wings.spanM() * wings.spanM()
                + constants.engineDrag() * design.engine().totalHorsepower();
        int years = Math.max(FIRST_YEAR, Math.min(LAST_YEAR, design.year())) - REFERENCE_YEAR;
        return area * (design.isPusher() ? PUSHER_DRAG : 1) * pow(1 - constants.yearlyCleanUp(), years);
    }

    /** The horsepower that level flight takes at sea level. */
    double horsepowerRequired(double speed) {
        Wings wings = design.wings();
        double pressure = HALF_DENSITY * speed * speed;
        double spanLoading = loadedKg * GRAVITY / wings.spanM();
        double liftDrag = spanLoading * spanLoading / (Math.PI * SPAN_EFFICIENCY.get(wings.count() - 1) * pressure);
        return (pressure * dragArea() + liftDrag) * speed / WATTS_PER_HORSEPOWER;
    }

    double horsepowerInClimb() {
        return constants.climbEfficiency() * design.engine().totalHorsepower();
    }

    double lapse() {
        return design.engine().type() == EngineType.ROTARY ? constants.rotaryLapse() : constants.lapse();
    }

    double climbRate(double altitude) {
        double density = densityRatio(altitude);
        double spare = horsepowerInClimb() * pow(density, lapse()) - horsepowerRequired(climbSpeed()) / sqrt(density);
        return spare * WATTS_PER_HORSEPOWER / (loadedKg * GRAVITY);
    }

    double topSpeed() {
        double available = LEVEL_EFFICIENCY * design.engine().totalHorsepower();
        return highest(climbSpeed(), 200, speed -> horsepowerRequired(speed) <= available);
    }

    double ceiling() {
        return highest(0, 15_000, altitude -> climbRate(altitude) >= CEILING_CLIMB_RATE);
    }

    /** The density of the air as a share of that at sea level. */
    static double densityRatio(double altitude) {
        return pow(1 - altitude / 44_331, 4.256);
    }

    private static double highest(double from, double to, DoublePredicate possible) {
        double low = from;
        double high = to;
        for (int halving = 0; halving < 36; halving++) {
            double middle = (low + high) / 2;
            if (possible.test(middle)) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
