package tailskid.engine.rules;

import tailskid.engine.aircraft.ManeuverSchedule;

/** All that decides which paths an aircraft can fly in open sky: what its turns cost, its points and its dive hexes. */
public record Handling(ManeuverSchedule maneuver, int points, int diveHexes) {

    /** The cost of a turn made in the nth hex entered, counting from 1. */
    public int turnCost(int turn, int nthHex) {
        return Math.max(0, maneuver.cost(turn) - (nthHex <= diveHexes ? 1 : 0));
    }
}
