package tailskid.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tailskid.engine.aircraft.ManeuverSchedule;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.SpeedAndHeight;

/** The plainest way to list an aircraft's moves: walk every path, letter by letter. It is slow, and shares no search code. */
public final class PathWalker {
    private final ManeuverSchedule maneuver;
    private final SpeedAndHeight speedAndHeight;
    private final List<Walk> walks = new ArrayList<>();

    /** A whole path, and the hexes that it enters. One that leaves the map ends in the first hex off it. */
    public record Walk(String path, List<Hex> hexes, Facing lastStep, Facing facing) {
        public Hex end() {
            return hexes.get(hexes.size() - 1);
        }

        public boolean leavesTheMap() {
            return !Stock.BOARD.contains(end());
        }

        public boolean isSteady() {
            return path.endsWith("FF");
        }
    }

    private PathWalker(ManeuverSchedule maneuver, SpeedAndHeight speedAndHeight) {
        this.maneuver = maneuver;
        this.speedAndHeight = speedAndHeight;
    }

    /** Every legal path on the empty standard map. */
    public static List<Walk> walks(Position start, ManeuverSchedule maneuver, SpeedAndHeight speedAndHeight) {
        PathWalker walker = new PathWalker(maneuver, speedAndHeight);
        walker.enter("", List.of(), start.hex(), start.facing(), speedAndHeight.points());
        return walker.walks;
    }

    private void enter(String path, List<Hex> before, Hex from, Facing heading, int points) {
        Hex hex = from.step(heading);
        List<Hex> hexes = Stream.concat(before.stream(), Stream.of(hex)).toList();
        if (!Stock.BOARD.contains(hex)) {
            walks.add(new Walk(path + "F", hexes, heading, heading));
            return;
        }
        int discount = hexes.size() <= speedAndHeight.diveHexes() ? 1 : 0;
        for (int turn = -maneuver.left().size(); turn <= maneuver.right().size(); turn++) {
            int left = points - 1 - Math.max(0, maneuver.cost(turn) - discount);
            String longer = path + "F" + (turn < 0 ? "L".repeat(-turn) : "R".repeat(turn));
            if (left > 0) {
                enter(longer, hexes, hex, heading.turned(turn), left);
            } else if (left == 0 && hexes.size() >= speedAndHeight.diveHexes()) {
                walks.add(new Walk(longer, hexes, heading, heading.turned(turn)));
            }
        }
    }
}
