package tailskid.feature.workshop;

import static tailskid.common.Words.format;
import static tailskid.common.Words.number;

import java.util.ArrayList;
import java.util.List;
import tailskid.engine.aircraft.Gun;
import tailskid.engine.aircraft.GunType;

/** Refuses what cannot be built or would not fly, and warns of what is merely ahead of its time or unwise. */
final class Inspection {
    private static final int MOST_GUNS = 6;
    private static final double STUBBIEST_WING = 3.5;
    private static final double SLENDEREST_WING = 20;
    private static final double FASTEST_LANDING_KMH = 110;
    private static final double LOWEST_CEILING = 1000;
    private static final int FIRST_SYNCHRONISER = 1915;
    private static final int FIRST_TWIN_SYNCHRONISER = 1916;
    private static final int FIRST_TRIPLANE = 1916;

    private final Design design;
    private final List<Finding> findings = new ArrayList<>();

    private Inspection(Design design) {
        this.design = design;
    }

    static List<Finding> of(Design design) {
        Inspection inspection = new Inspection(design);
        inspection.checkRanges();
        // The physics means nothing for numbers that are out of range.
        if (inspection.findings.isEmpty()) {
            inspection.checkWings();
            inspection.checkFlight();
        }
        inspection.checkEquipment();
        inspection.checkYear();
        return inspection.findings;
    }

    private void checkRanges() {
        Engine engine = design.engine();
        if (design.year() < 1910 || design.year() > 1925) {
            refuse(
                    "year",
                    "The workshop knows nothing of the year " + design.year(),
                    "Choose a year from 1910 to 1925.");
        }
        within(
                "engine.horsepower",
                "The power of one " + engine.type().label() + " engine",
                engine.horsepower(),
                20,
                engine.type().mostHorsepower());
        within("engine.count", "The number of engines", engine.count(), 1, 6);
        within("wings.count", "The number of wings", design.wings().count(), 1, 3);
        within("wings.spanM", "The span in metres", design.wings().spanM(), 4, 50);
        within("wings.areaM2", "The wing area in square metres", design.wings().areaM2(), 5, 400);
        within("crew", "The crew", design.crew(), 1, 8);
        within("guns", "The number of gun mountings", design.guns().size(), 0, MOST_GUNS);
        design.guns().forEach(gun -> within("guns", "A gun's ammunition", gun.ammo(), 1, 30));
    }

    private void checkWings() {
        Wings wings = design.wings();
        double areaEach = wings.areaM2() / wings.count();
        if (wings.aspectRatio() < STUBBIEST_WING) {
            refuse(
                    "wings.spanM",
                    "The wings are too stubby to be controlled",
                    format(
                            "Make the span at least %.1f m, or the area smaller.",
                            Math.ceil(10 * Math.sqrt(STUBBIEST_WING * areaEach)) / 10));
        } else if (wings.aspectRatio() > SLENDEREST_WING) {
            refuse(
                    "wings.spanM",
                    "The wings are too slender to hold a spar",
                    format(
                            "Make the span at most %.1f m, or the area larger.",
                            Math.floor(10 * Math.sqrt(SLENDEREST_WING * areaEach)) / 10));
        }
    }

    private void checkFlight() {
        FlightModel model = FlightModel.of(design, Constants.FITTED);
        double stall = model.stallSpeed() * FlightModel.KMH;
        if (stall > FASTEST_LANDING_KMH) {
            refuse(
                    "wings.areaM2",
                    format("It stalls at %.0f km/h, too fast to land on grass", stall),
                    "Add wing area, or take off weight.");
        }
        if (model.ceiling() < LOWEST_CEILING) {
            String failing = model.climbRate(0) > 0 ? "would not reach a useful height" : "would not leave the ground";
            refuse(
                    "engine.horsepower",
                    format(
                            "With %d hp for %,.0f kg it %s",
                            design.engine().totalHorsepower(), model.loadedKg(), failing),
                    "Add power, or take off weight.");
        }
    }

    private void checkEquipment() {
        if (design.guns().stream().anyMatch(gun -> gun.type() != GunType.SINGLE && gun.type() != GunType.TWIN)) {
            refuse("guns", "Only single and twin guns fit an aircraft", "Choose one of those.");
        }
        if (!design.hasObserver() && !design.guns().stream().allMatch(Gun::isFixed)) {
            refuse("crew", "There is nobody to fire a gun that is not fixed", "Add an observer, or remove the gun.");
        }
        if (!design.isPusher() && Layout.usualFor(design.engine(), design.guns()) == Layout.PUSHER) {
            refuse(
                    "layout",
                    "The propeller is where the nose gunner would sit",
                    "Make it a pusher, or move the gun to the rear.");
        }
        if (design.camera() && !design.hasObserver()) {
            warn("camera", "There is nobody to work the camera", "Add an observer, or save its weight.");
        }
    }

    private void checkYear() {
        Engine engine = design.engine();
        int year = design.year();
        int best = engine.type().bestHorsepowerIn(year);
        if (engine.horsepower() > best) {
            early(
                    "engine.horsepower",
                    format(
                            "the best %s engines of %d gave about %d hp",
                            engine.type().label(), year, best),
                    "less power");
        }
        int synchronised = design.isPusher()
                ? 0
                : design.guns().stream()
                        .filter(Gun::isFixed)
                        .mapToInt(Design::barrels)
                        .sum();
        if (synchronised > 2) {
            warn(
                    "guns",
                    "Ahead of its time: two guns through the propeller were the most in general use",
                    "Fit fewer fixed guns.");
        } else if (synchronised == 2 && year < FIRST_TWIN_SYNCHRONISER) {
            early(
                    "guns",
                    "twin guns through the propeller came into use in " + FIRST_TWIN_SYNCHRONISER,
                    "a single gun or a pusher");
        } else if (synchronised == 1 && year < FIRST_SYNCHRONISER) {
            early("guns", "firing through the propeller came into use in " + FIRST_SYNCHRONISER, "a pusher");
        }
        if (design.wings().count() == 3 && year < FIRST_TRIPLANE) {
            early("wings.count", "triplanes reached the front in " + FIRST_TRIPLANE, "fewer wings");
        }
    }

    private void within(String field, String what, double value, int least, int most) {
        if (!(value >= least && value <= most)) {
            refuse(field, what + " cannot be " + number(value), "Choose from " + least + " to " + most + ".");
        }
    }

    private void early(String field, String cause, String alternative) {
        warn(field, "Ahead of its time: " + cause, "Choose a later year, or " + alternative + ".");
    }

    private void warn(String field, String cause, String remedy) {
        findings.add(new Finding(false, field, cause, remedy));
    }

    private void refuse(String field, String cause, String remedy) {
        findings.add(new Finding(true, field, cause, remedy));
    }
}
