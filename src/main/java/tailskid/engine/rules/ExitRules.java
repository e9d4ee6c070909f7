package tailskid.engine.rules;

import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Status;
import tailskid.engine.map.Edge;

/** What it means for an aircraft to leave the map, or come down whole, from where it is. */
public final class ExitRules {

    private ExitRules() {}

    public static Status byEdge(Aircraft aircraft, Edge edge, Sky sky) {
        if (isAdrift(aircraft, sky)) {
            return Status.GLIDED_AWAY;
        }
        return edge == aircraft.side().homeEdge() ? Status.LEFT_FOR_HOME : Status.LEFT;
    }

    /** After a safe landing. */
    public static Status byLanding(Aircraft aircraft, Sky sky) {
        return isOverHomeGround(aircraft, sky) ? Status.LANDED_AT_HOME : Status.LANDED_AWAY;
    }

    /** Gliding over any ground but its own. */
    public static boolean isAdrift(Aircraft aircraft, Sky sky) {
        return sky.isGliding(aircraft) && !isOverHomeGround(aircraft, sky);
    }

    /** Whether a crew that comes down here is captured. */
    public static boolean isInEnemyHands(Aircraft aircraft, Sky sky) {
        return sky.board().groundAt(aircraft.hex()) == aircraft.side().enemy().ground();
    }

    private static boolean isOverHomeGround(Aircraft aircraft, Sky sky) {
        return sky.board().groundAt(aircraft.hex()) == aircraft.side().ground();
    }
}
