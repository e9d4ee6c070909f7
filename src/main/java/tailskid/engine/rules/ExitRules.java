package tailskid.engine.rules;

import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Hex;

/** What it means for an aircraft to leave the map or to land: from where it is, or from a hex that it might reach. */
public final class ExitRules {

    private ExitRules() {}

    public static Status byEdge(Aircraft aircraft, Edge edge, Sky sky) {
        return byEdge(aircraft, aircraft.hex(), edge, sky);
    }

    public static Status byEdge(Aircraft aircraft, Hex lastHex, Edge edge, Sky sky) {
        if (isAdrift(aircraft, lastHex, sky)) {
            return Status.GLIDED_AWAY;
        }
        return edge == aircraft.side().homeEdge() ? Status.LEFT_FOR_HOME : Status.LEFT;
    }

    /** After a safe landing. */
    public static Status byLanding(Aircraft aircraft, Sky sky) {
        return byLanding(aircraft, aircraft.hex(), sky);
    }

    public static Status byLanding(Aircraft aircraft, Hex hex, Sky sky) {
        return isHomeGround(aircraft.side(), hex, sky) ? Status.LANDED_AT_HOME : Status.LANDED_AWAY;
    }

    /** Gliding over any ground but its own. */
    public static boolean isAdrift(Aircraft aircraft, Sky sky) {
        return isAdrift(aircraft, aircraft.hex(), sky);
    }

    private static boolean isAdrift(Aircraft aircraft, Hex hex, Sky sky) {
        return sky.isGliding(aircraft) && !isHomeGround(aircraft.side(), hex, sky);
    }

    /** Whether a crew that comes down here is captured. */
    public static boolean isInEnemyHands(Aircraft aircraft, Sky sky) {
        return isHomeGround(aircraft.side().enemy(), aircraft.hex(), sky);
    }

    public static boolean isHomeGround(Side side, Hex hex, Sky sky) {
        return sky.board().groundAt(hex) == side.ground();
    }
}
