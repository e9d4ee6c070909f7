package tailskid.session.plan;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import tailskid.engine.map.Hex;
import tailskid.engine.pilot.Danger;
import tailskid.engine.rules.Ending;
import tailskid.engine.rules.Move;

/**
 * The hexes in reach, graded against each other by the hits that the enemy could expect at their safest endings. In a
 * dogfight every hex is in some danger, so fixed grades would shade them all alike.
 */
public final class DangerMap {
    /** Hexes that differ by fewer hits than this are as good as each other. */
    private static final double NO_DIFFERENCE = 0.15;

    private final Map<Hex, Rated> safest = new LinkedHashMap<>();
    private final double least;
    private final double most;

    /** From the best that there is, to the worst. */
    public enum Grade {
        SAFEST,
        SLIGHT,
        MIDDLING,
        GRAVE
    }

    private record Rated(Ending ending, double hits) {}

    public DangerMap(Danger danger, List<Ending> endings) {
        for (Ending ending : endings) {
            safest.merge(
                    ending.hex(),
                    new Rated(ending, danger.hits(ending.flight())),
                    BinaryOperator.minBy(Comparator.comparingDouble(Rated::hits)));
        }
        least = safest.values().stream().mapToDouble(Rated::hits).min().orElse(0);
        most = safest.values().stream().mapToDouble(Rated::hits).max().orElse(0);
    }

    public double least() {
        return least;
    }

    public double most() {
        return most;
    }

    /** Whether there is nothing to choose between the hexes at this speed and height. */
    public boolean isFlat() {
        return most - least < NO_DIFFERENCE;
    }

    /** No hex is graded if none is better than another. */
    public Map<Hex, Grade> grades() {
        Map<Hex, Grade> grades = new LinkedHashMap<>();
        if (!isFlat()) {
            safest.forEach((hex, rated) -> grades.put(hex, grade(rated.hits())));
        }
        return grades;
    }

    /** The move that a hex's grade is for. */
    public Optional<Move> safestInto(Hex hex) {
        return Optional.ofNullable(safest.get(hex)).map(rated -> rated.ending().move());
    }

    private Grade grade(double hits) {
        double share = (hits - least) / (most - least);
        if (hits - least < NO_DIFFERENCE) {
            return Grade.SAFEST;
        }
        return share < 1 / 3.0 ? Grade.SLIGHT : share < 2 / 3.0 ? Grade.MIDDLING : Grade.GRAVE;
    }
}
