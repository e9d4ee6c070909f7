package tailskid.engine.aircraft;

import java.util.List;
import tailskid.common.Lists;

/** The movement points that a turn of one, two or three hexsides costs, to each side. A glider's lists are shorter. */
public record ManeuverSchedule(List<Integer> left, List<Integer> right) {

    public ManeuverSchedule {
        left = List.copyOf(left);
        right = List.copyOf(right);
    }

    /** Whether a turn is possible at all. Right turns are positive, left turns negative. */
    public boolean allows(int turn) {
        return Math.abs(turn) <= (turn < 0 ? left : right).size();
    }

    public int cost(int turn) {
        return turn == 0 ? 0 : (turn < 0 ? left : right).get(Math.abs(turn) - 1);
    }

    public ManeuverSchedule stiffenedBy(int points) {
        return new ManeuverSchedule(plus(left, points), plus(right, points));
    }

    public ManeuverSchedule limitedTo(int hexsides) {
        return new ManeuverSchedule(left.subList(0, hexsides), right.subList(0, hexsides));
    }

    private static List<Integer> plus(List<Integer> costs, int points) {
        return Lists.mapped(costs, cost -> cost + points);
    }
}
