package tailskid.engine.pilot;

import java.util.function.ToIntFunction;
import tailskid.engine.aircraft.Flight;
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
        return course(distance.applyAsInt(at.hex().step(at.facing(), nose)), at.altitude(), flight.speed());
    }

    /** An upper bound on {@link #course} for any ending at a place. */
    double upperBound(Hex hex, int altitude, int speed) {
        return course(Math.max(0, distance.applyAsInt(hex) - nose), altitude, Math.min(speed, cruise));
    }

    private double course(int hexes, int altitude, int speed) {
        return -urgency
                * (Math.max(0, hexes)
                        + turnsToAltitude(altitude) * performance.maxSpeed()
                        + PACE * Math.abs(speed - cruise));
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
