package tailskid.engine.rules;

import java.util.Comparator;
import java.util.List;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;

/** The prevailing wind of one turn. */
public record Wind(Facing toward) {

    public static Wind of(Roll roll, Rules rules) {
        return new Wind(rules.tables().wind().directions().get(roll.total() - 1));
    }

    /** The aircraft in the order they drift: the farthest downwind first, so that a formation keeps its shape. */
    public List<Aircraft> driftOrder(Sky sky) {
        return sky.flying().stream()
                .sorted(Comparator.comparingInt(aircraft -> -downwind(aircraft.hex())))
                .toList();
    }

    /** Where an aircraft drifts to. It stops short of the map's edge and of an occupied place. */
    public Hex drift(Aircraft aircraft, Sky sky) {
        List<Hex> taken = sky.takenAt(aircraft.altitude(), aircraft);
        Hex hex = aircraft.hex();
        for (int left = strength(aircraft.altitude(), sky.rules().tables().wind()); left > 0; left--) {
            Hex next = hex.step(toward);
            if (!sky.board().contains(next) || taken.contains(next)) {
                break;
            }
            hex = next;
        }
        return hex;
    }

    /** Clouds drift as aircraft at their base do, but nothing stops them. */
    public List<Cloud> driftClouds(Sky sky) {
        RuleTables.WindTable table = sky.rules().tables().wind();
        return sky.weather().clouds().stream()
                .map(cloud -> cloud.drifted(toward, strength(cloud.base(), table), sky.board()))
                .filter(cloud -> !cloud.hexes().isEmpty())
                .toList();
    }

    private static int strength(int altitude, RuleTables.WindTable table) {
        if (altitude > table.twoHexesAbove()) {
            return 2;
        }
        return altitude >= table.oneHexFrom() ? 1 : 0;
    }

    private int downwind(Hex hex) {
        return hex.q() * toward.dq() + hex.r() * toward.dr();
    }
}
