package tailskid.ui.cockpit;

import java.util.ArrayDeque;
import java.util.Deque;

/** Moves labels apart along a line, each as little as it can. */
final class Stacking {
    private Stacking() {}

    /**
     * The tops of labels that do not overlap and stay between 0 and {@code room}.
     *
     * @param wanted where each top would like to be, in the order in which they are to stand
     * @param heights which must together fit the room
     */
    static double[] tops(double[] wanted, double[] heights, double room) {
        // With the heights above it taken off, each top need only be no less than the last: an isotonic regression.
        double[] above = new double[wanted.length + 1];
        Deque<Run> runs = new ArrayDeque<>();
        for (int i = 0; i < wanted.length; i++) {
            above[i + 1] = above[i] + heights[i];
            Run run = new Run(wanted[i] - above[i], 1);
            while (!runs.isEmpty() && runs.getLast().mean() > run.mean()) {
                run = run.joinedTo(runs.removeLast());
            }
            runs.addLast(run);
        }
        double slack = room - above[wanted.length];
        double[] tops = new double[wanted.length];
        int next = 0;
        for (Run run : runs) {
            for (int end = next + run.size(); next < end; next++) {
                tops[next] = above[next] + Math.max(0, Math.min(slack, run.mean()));
            }
        }
        return tops;
    }

    /** Labels that touch, and so move together. */
    private record Run(double sum, int size) {
        double mean() {
            return sum / size;
        }

        Run joinedTo(Run other) {
            return new Run(sum + other.sum, size + other.size);
        }
    }
}
