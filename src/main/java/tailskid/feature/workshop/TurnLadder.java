package tailskid.feature.workshop;

import java.util.List;
import java.util.stream.Collectors;

/** The maneuver schedules that the workshop gives, by grade: 0 is the nimblest. */
final class TurnLadder {
    static final List<List<Integer>> GRADES = List.of(
            List.of(0, 1, 3),
            List.of(0, 2, 4),
            List.of(0, 2, 5),
            List.of(1, 2, 5),
            List.of(1, 3, 6),
            List.of(1, 3, 7),
            List.of(2, 4, 8),
            List.of(2, 5, 9));

    private TurnLadder() {}

    static String text(List<Integer> costs) {
        return costs.stream().map(String::valueOf).collect(Collectors.joining("/"));
    }
}
