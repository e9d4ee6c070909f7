package tailskid.feature.quick;

import java.util.List;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Board;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Weather;

/** One line follows the other along the front, above it and with the sun at its back. */
record Bounce(StartingLines lines, Side attacker) implements Disposition {

    /** The quarry is lowered rather than the attacker raised, since no ceiling can get in the way of that. */
    private static final int DROP = 150;

    /** How much closer than a run-in the attacker starts: too far to tail, near enough to close in one turn. */
    private static final int HEAD_START = 2;

    /** How far below its chosen height a side starts. */
    static int drop(Side side, Side attacker) {
        return side == attacker ? 0 : DROP;
    }

    @Override
    public Position position(LinePlace place, Flights flights, Board board) {
        Hex middle = lines.meetingPlace(board);
        Hex hex = place.side() == attacker
                ? StartingLines.abreast(
                        middle.step(sun(), lines.runIn() - HEAD_START), course(), lines.aside() / 2, place, flights)
                : StartingLines.abreast(middle, course(), 0, place, flights);
        int altitude = flights.in(place).altitude() - drop(place.side(), attacker);
        return new Position(hex, course(), Math.max(Position.ALTITUDE_STEP, altitude));
    }

    @Override
    public Weather weather(Flights flights, Board board) {
        return new Weather(sun(), List.of());
    }

    private Facing sun() {
        return lines.swing() == 0 ? Facing.E : Facing.W;
    }

    private Facing course() {
        return sun().opposite();
    }
}
