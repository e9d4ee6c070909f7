package tailskid.engine.rules;

import tailskid.engine.aircraft.Flight;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;

/** One way for a move to end on the map: an entry in a reach, seen from the hex where the move starts. */
public record Ending(Hex start, SpeedAndHeight speedAndHeight, Reach reach, int index) {

    public Hex hex() {
        return new Hex(start.q() + reach.dq(index), start.r() + reach.dr(index));
    }

    public Facing facing() {
        return reach.facing(index);
    }

    public boolean isSteady() {
        return reach.isSteady(index);
    }

    public Position position() {
        return new Position(hex(), facing(), speedAndHeight.altitude());
    }

    /** How the aircraft would stand. */
    public Flight flight() {
        return new Flight(position(), speedAndHeight.speed(), reach.lastStep(index), isSteady());
    }

    public Move move() {
        return Move.of(speedAndHeight, reach.path(index));
    }
}
