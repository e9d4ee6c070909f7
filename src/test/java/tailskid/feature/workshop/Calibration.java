package tailskid.feature.workshop;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import tailskid.common.Words;

/** Fits the model's constants to real aircraft. Run it to print the figures in {@code docs/workshop.md}. */
final class Calibration {
    /** Textbook guesses, so that no fit starts from an answer that has seen the aircraft left out of it. */
    private static final double[] WEIGHT_GUESS = {5, 2};

    private static final double[] FLIGHT_GUESS = {0.004, 0.003, 0.05, 0.65, 1, 1};

    /** A figure to be predicted, and its weight in the fit: the more the sources agree on it, the more it counts. */
    enum Measure {
        WEIGHT(1),
        SPEED(2),
        CEILING(1.3),
        CLIMB_TIME(1);

        private final double weight;

        Measure(double weight) {
            this.weight = weight;
        }

        double of(Trials trials) {
            return switch (this) {
                case WEIGHT -> trials.loadedKg();
                case SPEED -> trials.maxSpeedKmh();
                case CEILING -> trials.ceilingM();
                case CLIMB_TIME -> trials.minutesTo1000m();
            };
        }
    }

    /** What the model says of an aircraft when it is fitted to all the others. */
    record Prediction(RealAircraft aircraft, Trials predicted) {
        double percentError(Measure measure) {
            return 100 * (measure.of(predicted) / measure.of(aircraft.published()) - 1);
        }
    }

    private Calibration() {}

    public static void main(String[] args) {
        System.out.println(fit(RealAircraft.ALL));
        List<Prediction> predictions = leaveOneOut();
        for (Prediction prediction : predictions) {
            System.out.println(row(prediction.aircraft().toString(), "%+.0f", prediction::percentError));
        }
        System.out.println(row("Mean, without sign", "%.1f", measure -> meanError(predictions, measure)));
    }

    /** The weight constants first, then the others with the weights that those predict. */
    static Constants fit(List<RealAircraft> aircraft) {
        double[] weight =
                LeastSquares.fit(WEIGHT_GUESS, it -> residuals(aircraft, constants(it, FLIGHT_GUESS), Measure.WEIGHT));
        double[] flight = LeastSquares.fit(
                FLIGHT_GUESS,
                it -> residuals(aircraft, constants(weight, it), Measure.SPEED, Measure.CEILING, Measure.CLIMB_TIME));
        return constants(weight, flight);
    }

    static List<Prediction> leaveOneOut() {
        return RealAircraft.ALL.stream()
                .map(left -> {
                    Constants constants = fit(RealAircraft.ALL.stream()
                            .filter(other -> !other.equals(left))
                            .toList());
                    return new Prediction(
                            left, FlightModel.of(left.design(), constants).trials());
                })
                .toList();
    }

    static double meanError(List<Prediction> predictions, Measure measure) {
        return predictions.stream()
                .mapToDouble(it -> Math.abs(it.percentError(measure)))
                .average()
                .orElseThrow();
    }

    private static Constants constants(double[] weight, double[] flight) {
        return new Constants(weight[0], weight[1], flight[0], flight[1], flight[2], flight[3], flight[4], flight[5]);
    }

    private static double[] residuals(List<RealAircraft> aircraft, Constants constants, Measure... measures) {
        return aircraft.stream()
                .flatMapToDouble(real -> {
                    Trials model = FlightModel.of(real.design(), constants).trials();
                    return Arrays.stream(measures)
                            .mapToDouble(it -> it.weight * Math.log(it.of(model) / it.of(real.published())));
                })
                .toArray();
    }

    private static String row(String title, String pattern, ToDoubleFunction<Measure> cell) {
        return Arrays.stream(Measure.values())
                .map(measure -> Words.format(pattern, cell.applyAsDouble(measure)))
                .collect(Collectors.joining(" | ", "| " + title + " | ", " |"));
    }
}
