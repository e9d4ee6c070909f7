package tailskid.feature.quick;

import org.jspecify.annotations.Nullable;
import tailskid.engine.game.Dice;
import tailskid.engine.map.Board;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Weather;

/**
 * Where a dogfight begins: two lines abreast on opposite courses. Each is the other turned half round a hex in the
 * map's middle row, so neither has the better angle or the shorter way home.
 *
 * @param swing hexsides to the right of the course that leads in from a side's home edge
 * @param runIn hexes from each line to the meeting place
 * @param aside how far each line lies to its own right, in half gaps between wingmen
 * @param along hexes east of the map's middle that the lines meet
 */
record StartingLines(int swing, int runIn, int aside, int along) implements Disposition {

    /** Out of range, and within it once both lines have moved. */
    private static final int SHORTEST_RUN_IN = 8;

    private static final int LONGEST_RUN_IN = 10;
    private static final int MOST_ASIDE = 2;
    private static final int MOST_ALONG = 3;

    /** Nose to nose over the middle of the map. */
    static final StartingLines HEAD_ON = new StartingLines(0, SHORTEST_RUN_IN, 0, 0);

    /** The same seed gives the same lines. Either of the two courses that lead away from home may be drawn. */
    static StartingLines drawn(long seed) {
        return new StartingLines(
                draw(seed, 0, 0, 1),
                draw(seed, 1, SHORTEST_RUN_IN, LONGEST_RUN_IN),
                draw(seed, 2, -MOST_ASIDE, MOST_ASIDE),
                draw(seed, 3, -MOST_ALONG, MOST_ALONG));
    }

    private static int draw(long seed, int nth, int least, int most) {
        return least + Math.floorMod(Dice.stream(seed, nth), most - least + 1);
    }

    @Override
    public Position position(LinePlace place, Flights flights, Board board) {
        Facing facing = place.side().homeEdge().inward().turned(swing);
        Hex hex = abreast(meetingPlace(board).step(facing.opposite(), runIn), facing, aside, place, flights);
        return new Position(hex, facing, flights.in(place).altitude());
    }

    @Override
    public @Nullable Weather weather(Flights flights, Board board) {
        return null;
    }

    Hex meetingPlace(Board board) {
        return Hex.at(board.rows() / 2, board.columns() / 2 + along);
    }

    /** The hex of a place in a line abreast, whose middle lies some way to the right of a hex. */
    static Hex abreast(Hex middle, Facing facing, int aside, LinePlace place, Flights flights) {
        int right = aside + 2 * place.index() - (flights.of(place.side()).size() - 1);
        return middle.step(facing.turned(1), right).step(facing.turned(2), right);
    }
}
