package tailskid.engine.game;

import java.util.List;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Emplacement;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.Shot;

/** What a player or a computer pilot tells the referee. */
public sealed interface Order {

    record PlaceGuns(Side side, List<Emplacement> emplacements) implements Order {}

    /** Picks a mission's target by its place in the mission's list, from 0. */
    record ChooseTarget(String mission, int target) implements Order {}

    /** Places a waiting aircraft on its edge. Its first move may then be at any speed. */
    record Enter(String aircraft, Hex hex, Facing facing) implements Order {}

    /** Keeps an aircraft that may enter off the map for this turn. */
    record StayOff(String aircraft) implements Order {}

    /** Moves an aircraft. It bombs and strafes as it goes, unless told to withhold. */
    record Fly(String aircraft, Move move, boolean withhold) implements Order {

        public static Fly of(String aircraft, Move move) {
            return new Fly(aircraft, move, false);
        }
    }

    /**
     * Declares all of an aircraft's shots; with none, it holds its fire. An attacker may declare as soon as it has
     * moved, since its targets stay put, except under initiative.
     */
    record Fire(String aircraft, List<Aim> aims) implements Order {

        public static Fire of(String aircraft, List<Shot> shots) {
            return new Fire(
                    aircraft,
                    shots.stream()
                            .map(shot -> new Aim(shot.gun(), shot.target()))
                            .toList());
        }
    }

    record Concede(Side side) implements Order {}

    /** One of an aircraft's guns, counted from 0, and its target's id. */
    record Aim(int gun, String target) {}
}
