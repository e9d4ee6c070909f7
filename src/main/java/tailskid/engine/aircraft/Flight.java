package tailskid.engine.aircraft;

import org.jspecify.annotations.Nullable;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;

/**
 * Where an aircraft is and how it came there.
 *
 * @param speed that of its last move, or {@link #ANY_SPEED} while its pilot may still choose
 * @param lastStep the direction in which it entered its hex, which sighting needs
 * @param steady whether its last path ended with two steps straight ahead
 * @param aerobatic the one that its last move was, if any
 */
public record Flight(
        Position position,
        int speed,
        Facing lastStep,
        boolean steady,
        @Nullable Aerobatic aerobatic) {
    public static final int ANY_SPEED = 0;

    /** After an ordinary path. */
    public Flight(Position position, int speed, Facing lastStep, boolean steady) {
        this(position, speed, lastStep, steady, null);
    }

    /** Set up, and yet to move. */
    public static Flight placed(Position position, int speed) {
        return new Flight(position, speed, position.facing(), false);
    }

    /** The hex it was in before this one. */
    public Hex previousHex() {
        return position.hex().step(lastStep, -1);
    }

    public Flight atSpeed(int newSpeed) {
        return new Flight(position, newSpeed, lastStep, steady, aerobatic);
    }

    public Flight over(Hex hex) {
        return new Flight(
                new Position(hex, position.facing(), position.altitude()), speed, lastStep, steady, aerobatic);
    }
}
