package tailskid.feature.quick;

import java.util.List;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Board;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Cloud;
import tailskid.engine.rules.Weather;

/**
 * Friend and foe by turns in a ring round one cloud, with two more outside it. Each side is the other turned half
 * round, and so is the sky.
 */
record Melee(StartingLines lines) implements Disposition {

    private static final int A_SIDE_IN_A_RING = 3;
    private static final int INNER_RING = 5;
    private static final int BETWEEN_RINGS = 3;

    /** Hexes along each of two neighbouring rows to an outer cloud, which puts it between the aircraft. */
    private static final int TO_OUTER_CLOUD = 3;

    private static final int HALF_DEPTH = 100;

    @Override
    public Position position(LinePlace place, Flights flights, Board board) {
        Facing outward = spoke(place.side()).turned(2 * place.index());
        int radius = INNER_RING + BETWEEN_RINGS * (place.index() / A_SIDE_IN_A_RING);
        return new Position(
                lines.meetingPlace(board).step(outward, radius),
                outward.turned(2),
                flights.in(place).altitude());
    }

    @Override
    public Weather weather(Flights flights, Board board) {
        Hex middle = lines.meetingPlace(board);
        int height = meanHeight(flights);
        return new Weather(
                null,
                List.of(
                        cloud(middle, 1, height),
                        cloud(outerCloud(middle, Side.ALLIED), 2, height),
                        cloud(outerCloud(middle, Side.GERMAN), 2, height)));
    }

    private Facing spoke(Side side) {
        return side.homeEdge().inward().opposite().turned(lines.swing() + lines.aside());
    }

    private Hex outerCloud(Hex middle, Side side) {
        return middle.step(spoke(side).turned(1), TO_OUTER_CLOUD)
                .step(spoke(side).turned(2), TO_OUTER_CLOUD);
    }

    private static Cloud cloud(Hex middle, int radius, int height) {
        return new Cloud(middle.within(radius), height - HALF_DEPTH, height + HALF_DEPTH);
    }

    private static int meanHeight(Flights flights) {
        List<LinePlace> places = flights.places();
        int mean = places.stream().mapToInt(it -> flights.in(it).altitude()).sum() / places.size();
        return Math.max(2 * HALF_DEPTH, mean - mean % Position.ALTITUDE_STEP);
    }
}
