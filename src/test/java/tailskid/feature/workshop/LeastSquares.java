package tailskid.feature.workshop;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The Gauss-Newton method, for a handful of parameters that are not zero. */
final class LeastSquares {
    private static final int ROUNDS = 8;
    private static final double NUDGE = 1e-4;

    private LeastSquares() {}

    static double[] fit(double[] guess, UnaryOperator<double[]> residuals) {
        double[] best = guess.clone();
        int size = best.length;
        for (int round = 0; round < ROUNDS; round++) {
            double[] errors = residuals.apply(best);
            double[][] slopes = new double[size][];
            Arrays.setAll(slopes, i -> slopes(best, i, errors, residuals));
            double[][] equations = new double[size][size + 1];
            for (int i = 0; i < size; i++) {
                double[] slope = slopes[i];
                Arrays.setAll(equations[i], j -> dot(slope, j < size ? slopes[j] : errors));
            }
            double[] step = solve(equations);
            Arrays.setAll(best, i -> best[i] - step[i]);
        }
        return best;
    }

    private static double[] slopes(double[] at, int parameter, double[] errors, UnaryOperator<double[]> residuals) {
        double[] nudged = at.clone();
        double nudge = NUDGE * at[parameter];
        nudged[parameter] += nudge;
        double[] moved = residuals.apply(nudged);
        return IntStream.range(0, errors.length)
                .mapToDouble(i -> (moved[i] - errors[i]) / nudge)
                .toArray();
    }

    private static double dot(double[] first, double[] second) {
        return IntStream.range(0, first.length)
                .mapToDouble(i -> first[i] * second[i])
                .sum();
    }

    /** By elimination. Normal equations are positive definite, so they need no pivoting. */
    private static double[] solve(double[][] rows) {
        int size = rows.length;
        for (int pivot = 0; pivot < size; pivot++) {
            for (int row = 0; row < size; row++) {
                double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
                for (int column = 0; column <= size; column++) {
                    rows[row][column] -= factor * rows[pivot][column];
                }
            }
        }
        return IntStream.range(0, size)
                .mapToDouble(i -> rows[i][size] / rows[i][i])
                .toArray();
    }
}
