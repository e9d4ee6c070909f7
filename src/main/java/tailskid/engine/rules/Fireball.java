package tailskid.engine.rules;

import java.util.List;
import tailskid.engine.map.Hex;

/**
 * A burning balloon, which fills its hex and the six around it.
 *
 * @param lastSegment it burns out when the moves of this segment are over
 */
public record Fireball(Hex hex, int altitude, int lastSegment) {

    /** Larger than any other hex cost. The core costs more than a whole path through the ring. */
    private static final int RING_COST = 100_000;

    private static final int CORE_COST = 100 * RING_COST;

    /** How near a path comes to the flames. */
    public enum Exposure {
        CLEAR,
        RING,
        CORE;

        public double chanceOfDeath(Rules rules) {
            return switch (this) {
                case CLEAR -> 0;
                case RING -> Roll.chanceOfAtMost(rules.tables().balloons().ringKillsOn());
                case CORE -> 1;
            };
        }
    }

    static int hexCost(List<Fireball> fireballs, Hex hex) {
        return switch (exposure(fireballs, hex)) {
            case CLEAR -> 0;
            case RING -> RING_COST;
            case CORE -> CORE_COST;
        };
    }

    /** How near one hex is to the flames. */
    public static Exposure exposure(List<Fireball> fireballs, Hex hex) {
        Exposure worst = Exposure.CLEAR;
        for (Fireball fireball : fireballs) {
            int distance = fireball.hex.distanceTo(hex);
            if (distance == 0) {
                return Exposure.CORE;
            }
            worst = distance == 1 ? Exposure.RING : worst;
        }
        return worst;
    }
}
