package tailskid.engine.pilot;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * A move that was flown beside the one that the expert prefers.
 *
 * @param differences the figures that do not read the same, the weightiest first
 */
public record Comparison(List<Difference> differences) {

    /** One figure for both moves. */
    public record Difference(Yardstick yardstick, double flown, double better) {
        /** Negative where the move that was flown has the best of it. */
        public double gain() {
            return yardstick.worth(better - flown);
        }

        public String flownInWords() {
            return yardstick.words(flown);
        }

        public String betterInWords() {
            return yardstick.words(better);
        }
    }

    public Comparison {
        differences = List.copyOf(differences);
    }

    static Comparison of(MoveFigures flown, MoveFigures better) {
        return new Comparison(Arrays.stream(Yardstick.values())
                .map(yardstick -> new Difference(yardstick, flown.of(yardstick), better.of(yardstick)))
                .filter(it -> !it.flownInWords().equals(it.betterInWords()))
                .sorted(Comparator.comparingDouble(it -> -Math.abs(it.gain())))
                .toList());
    }

    /** What the better move gains on balance, where 1 is an aircraft. Unlike a review's cost, all of it can be shown. */
    public double gain() {
        return differences.stream().mapToDouble(Difference::gain).sum();
    }
}
