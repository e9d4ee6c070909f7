package tailskid.feature.workshop;

/** The loaded weight, part by part, in kilograms. */
public record Weights(double airframe, double engine, double guns, double crew, double fuel, double stores) {
    private static final double AIRMAN_KG = 80;
    private static final double BARREL_KG = 20;
    private static final double ROUND_KG = 1;
    private static final double CAMERA_KG = 25;
    private static final double BOMBS_KG = 100;
    private static final double FUEL_KG_PER_HORSEPOWER_HOUR = 0.25;
    private static final double FUSELAGE_KG_PER_KG_CARRIED = 0.2;

    static Weights of(Design design, Constants constants) {
        Engine power = design.engine();
        double engine = power.count() * power.type().kg(power.horsepower());
        double guns = design.guns().stream()
                .mapToDouble(gun -> Design.barrels(gun) * (BARREL_KG + ROUND_KG * gun.ammo()))
                .sum();
        double crew = AIRMAN_KG * design.crew();
        double fuel = FUEL_KG_PER_HORSEPOWER_HOUR * power.totalHorsepower() * hoursOfFuel(design);
        double stores = (design.camera() ? CAMERA_KG : 0) + (design.bombs() ? BOMBS_KG : 0);
        double fuselage = FUSELAGE_KG_PER_KG_CARRIED * (engine + guns + crew + fuel + stores);
        double span = design.wings().spanM();
        double wings =
                constants.surfaceKgPerM2() * design.wings().areaM2() + constants.sparKgPerSpanSquared() * span * span;
        return new Weights(design.structure().weightFactor() * (fuselage + wings), engine, guns, crew, fuel, stores);
    }

    static int hoursOfFuel(Design design) {
        return design.hasObserver() ? 3 : 2;
    }

    public double loaded() {
        return airframe + engine + guns + crew + fuel + stores;
    }
}
