package tailskid.session.plan;

import java.util.Comparator;
import java.util.Optional;
import tailskid.engine.map.Position;
import tailskid.engine.rules.SpeedAndHeight;

/** A move that ends with a shot, and what it would cost. */
public record FiringPass(Forecast forecast, Prospect prospect) {
    /** The cost of losing the aircraft, in hits, for weighing a risk against a shot. */
    private static final double DEATH_IN_HITS = 12;

    private static final double JAM_IN_HITS = 4;

    /** The hits given matter more to a player than those taken, since a shot is what was asked for. */
    private static final double RETURN_FIRE_WEIGHT = 0.4;

    /** An unknown position is listed as the worst gun that it might be, and is often less. */
    private static final double UNKNOWN_GUN = 0.35;

    /** Against a balloon the chance to burn it comes first, so the same risks count for this much less. */
    private static final double AT_A_BALLOON = 0.25;

    static Optional<FiringPass> of(Forecast forecast) {
        return forecast.prospects().stream()
                .filter(Prospect::isWorthMarking)
                .max(Comparator.comparingDouble(Prospect::worth))
                .map(best -> new FiringPass(forecast, best));
    }

    public Position position() {
        return forecast.course().end();
    }

    public SpeedAndHeight speedAndHeight() {
        return forecast.course().speedAndHeight();
    }

    /** The shot's value, less its risks. */
    double merit() {
        double risk = JAM_IN_HITS * prospect.jam();
        for (IncomingFire fire : forecast.threats()) {
            risk += (fire.certain() ? 1 : UNKNOWN_GUN)
                    * (RETURN_FIRE_WEIGHT * fire.odds().meanHits() + DEATH_IN_HITS * fire.down());
        }
        double death = forecast.death();
        double gain = prospect.worth() * (1 - death);
        return prospect.balloon() == null ? gain - risk - DEATH_IN_HITS * death : gain - AT_A_BALLOON * risk;
    }
}
