package tailskid.engine.pilot;

import java.util.function.Supplier;
import tailskid.engine.aircraft.Flight;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Aerobatics;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.Sky;

/**
 * One way for an aircraft to end a round. Its place is held in plain numbers, which a search reads millions of times.
 *
 * @param facing in hexsides from east
 * @param exposed false inside a cloud, on the ground and off the map
 * @param evasion what its aerobatic adds to shots at it
 * @param alone its worth, whatever any enemy does
 */
record PlotOption(
        int q,
        int r,
        int facing,
        int altitude,
        boolean exposed,
        int evasion,
        double alone,
        Flight flight,
        Supplier<Move> move) {

    static PlotOption of(Flight flight, boolean aloft, Sky sky, double alone, Supplier<Move> move) {
        Position end = flight.position();
        return new PlotOption(
                end.hex().q(),
                end.hex().r(),
                end.facing().hexsides(),
                end.altitude(),
                aloft && !sky.weather().hides(end.hex(), end.altitude()),
                Aerobatics.evasion(flight, sky.rules()),
                alone,
                flight,
                move);
    }

    /** An ending that is settled, so that neither its worth nor the way to it is wanted. */
    static PlotOption at(Flight flight, Sky sky) {
        return of(
                flight,
                true,
                sky,
                0,
                () -> new Move(flight.speed(), flight.position().altitude(), ""));
    }

    Hex hex() {
        return flight.position().hex();
    }

    Sightline toward(PlotOption other) {
        return Sightline.of(facing, other.q - q, other.r - r);
    }
}
