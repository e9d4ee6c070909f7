package tailskid.engine.pilot;

import java.util.function.ToIntFunction;
import tailskid.engine.aircraft.Flight;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Performance;

/**
 * Where an aircraft wants to be.
 *
 * @param distance the hexes still to fly from a hex
 * @param nose distance is measured from this many hexes ahead of the aircraft, so that facing the right way counts
 * @param floor with {@code ceiling}, the altitudes that suit
 * @param urgency what each hex still to fly costs
 * @param cruise the speed that suits
 */
record Goal(
        ToIntFunction<Hex> distance,
        int nose,
        int floor,
        int ceiling,
        double urgency,
        int cruise,
        Performance performance) {

    /** The cost, in hexes, of each point of speed away from the cruising speed. */
    private static final double PACE = 1.5;

    /** The {@link Term#COURSE} of an ending. */
    double course(Flight flight) {
        Position at = flight.position();
        return course(hexesFrom(at.hex(), at.facing()), heightToMakeUp(at.altitude()), paceToMakeUp(flight.speed()));
    }

    /** The same from its three parts, each in hexes. */
    double course(int hexes, double height, double pace) {
        return -urgency * (hexes + height + pace);
    }

    int hexesFrom(Hex hex, Facing facing) {
        return Math.max(0, distance.applyAsInt(hex.step(facing, nose)));
    }

    /** With the best of facings. */
    int leastHexesFrom(Hex hex) {
        return Math.max(0, distance.applyAsInt(hex) - nose);
    }

    double heightToMakeUp(int altitude) {
        return turnsToAltitude(altitude) * performance.maxSpeed();
    }

    /** With the best of the speeds up to one. */
    double leastPaceToMakeUp(int fastest) {
        return paceToMakeUp(Math.min(fastest, cruise));
    }

    private double paceToMakeUp(int speed) {
        return PACE * Math.abs(speed - cruise);
    }

    private double turnsToAltitude(int altitude) {
        if (altitude < floor) {
            return (floor - altitude) / (double) Math.max(2 * Position.ALTITUDE_STEP, performance.maxClimb());
        }
        return altitude <= ceiling
                ? 0
                : (altitude - ceiling) / (double) Math.max(Position.ALTITUDE_STEP, performance.maxDive());
    }
}
