package tailskid.feature.workshop;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tailskid.common.Words;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.ManeuverSchedule;
import tailskid.engine.aircraft.Role;

/** A design that flies: its trials, its pad, and how each figure came about. */
public final class Prototype {
    private final FlightModel model;
    private final Trials trials;
    private final Map<PadValue, ExplainedSum> sums = new EnumMap<>(PadValue.class);
    private final AircraftType aircraft;

    Prototype(Design design, @Nullable StockType base) {
        model = FlightModel.of(design, Constants.FITTED);
        trials = model.trials();
        PadRules rules = new PadRules(design, trials);
        Map<PadValue, Double> differences = base == null ? Map.of() : differences(base);
        int speed = PadValue.MAX_SPEED.round(rules.speed().total() + differences.getOrDefault(PadValue.MAX_SPEED, 0.0));
        String reason = base == null ? "" : "as the real " + base.aircraft().name() + " differs from the model";
        for (PadValue value : PadValue.values()) {
            sums.put(value, rules.sumFor(value, speed).plus(differences.getOrDefault(value, 0.0), reason));
        }
        aircraft = pad(design, speed, roles(design, base));
    }

    public Design design() {
        return model.design();
    }

    public Trials trials() {
        return trials;
    }

    public AircraftType aircraft() {
        return aircraft;
    }

    public String explain(Figure figure) {
        return figure.explain(model);
    }

    /** The sum behind a value, before it is rounded. That of a turn is a grade, from 0 for the nimblest. */
    ExplainedSum sumFor(PadValue value) {
        return requireNonNull(sums.get(value));
    }

    public String explain(PadValue value) {
        ExplainedSum sum = sumFor(value);
        if (value == PadValue.LEFT_TURN || value == PadValue.RIGHT_TURN) {
            return sum.text() + ": grade " + rounded(value) + ", where 0 is the nimblest.";
        }
        return sum.text() + (sum.terms().size() > 1 ? ": " + Words.number(sum.total()) + " in all." : ".");
    }

    /** What must be added to the model's values for a stock design to give that type's own pad. */
    private static Map<PadValue, Double> differences(StockType base) {
        PadRules rules = new PadRules(
                base.design(), FlightModel.of(base.design(), Constants.FITTED).trials());
        Map<PadValue, Double> differences = new EnumMap<>(PadValue.class);
        for (PadValue value : PadValue.values()) {
            differences.put(
                    value,
                    value.on(base.aircraft())
                            - rules.sumFor(value, base.aircraft().maxSpeed()).total());
        }
        return differences;
    }

    private static List<Role> roles(Design design, @Nullable StockType base) {
        List<Role> roles = new ArrayList<>();
        boolean fighter = base != null && base.aircraft().roles().contains(Role.SCOUT);
        if (fighter || !design.hasObserver() || !(design.camera() || design.bombs())) {
            roles.add(Role.SCOUT);
        }
        if (design.camera()) {
            roles.add(Role.RECONNAISSANCE);
        }
        if (design.bombs()) {
            roles.add(Role.BOMBER);
        }
        return roles;
    }

    private AircraftType pad(Design design, int speed, List<Role> roles) {
        int diveSpeed = Math.min(speed, rounded(PadValue.DIVE_SPEED));
        return new AircraftType(
                design.id(),
                design.name(),
                design.side(),
                Math.min(diveSpeed, rounded(PadValue.MIN_SPEED)),
                speed,
                diveSpeed,
                rounded(PadValue.CLIMB),
                rounded(PadValue.DIVE),
                rounded(PadValue.CEILING),
                rounded(PadValue.DAMAGE),
                new ManeuverSchedule(
                        TurnLadder.GRADES.get(rounded(PadValue.LEFT_TURN)),
                        TurnLadder.GRADES.get(rounded(PadValue.RIGHT_TURN))),
                design.guns(),
                design.crew(),
                design.year(),
                roles,
                design.silhouette(),
                null,
                false);
    }

    private int rounded(PadValue value) {
        return value.round(sumFor(value).total());
    }
}
