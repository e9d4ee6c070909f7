package tailskid.session.plan;

import java.util.Comparator;
import java.util.Optional;
import tailskid.engine.map.Position;
import tailskid.engine.rules.SpeedAndHeight;

/** A move that ends with a shot, and what it would cost. */
public record FiringPass(Forecast forecast, Prospect prospect, double returnHits) {

    /** The cost of losing the aircraft, in hits, for weighing a risk against a shot. */
    private static final double DEATH_IN_HITS = 12;

    /** The hits given matter more to a player than those taken, since a shot is what was asked for. */
    private static final double RETURN_FIRE_WEIGHT = 0.4;

    static Optional<FiringPass> of(Forecast forecast) {
        return forecast.prospects().stream()
                .filter(prospect -> prospect.worth() > 0)
                .max(Comparator.comparingDouble(Prospect::worth))
                .map(best -> new FiringPass(forecast, best, returnHits(forecast)));
    }

    private static double returnHits(Forecast forecast) {
        return forecast.threats().stream()
                .filter(IncomingFire::certain)
                .mapToDouble(threat -> threat.odds().meanHits())
                .sum();
    }

    public Position position() {
        return forecast.course().end();
    }

    public SpeedAndHeight speedAndHeight() {
        return forecast.course().speedAndHeight();
    }

    /** The shot's value, less its risks. Balloon shots are ranked only by the chance to burn it and survive. */
    double merit() {
        double death = forecast.death();
        double merit = prospect.worth() * (1 - death);
        return prospect.balloon() != null
                ? merit - returnHits / 1000
                : merit - RETURN_FIRE_WEIGHT * returnHits - DEATH_IN_HITS * death;
    }
}
