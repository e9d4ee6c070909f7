package tailskid.feature.school;

import tailskid.engine.aircraft.Aerobatic;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Battle;
import tailskid.engine.game.CombatEvent;
import tailskid.engine.game.FlightEvent;
import tailskid.engine.game.PublicEvent;
import tailskid.engine.map.Board;
import tailskid.engine.map.Edge;

/** Something that a pupil can be seen to do. Each is measured from one event, and is 1 if it has no other measure. */
public enum Feat {
    /** Made a move. */
    FLEW,
    /** Made a move without a turn in it. */
    FLEW_STRAIGHT,
    /** Hexsides between the old facing and the new. */
    TURNED,
    LOOPED,
    /** Flew an Immelmann or a split-S. */
    REVERSED,
    /** Points of speed gained. */
    SPED_UP,
    /** Points of speed shed. */
    SLOWED,
    /** Metres gained. */
    CLIMBED,
    /** Metres lost. */
    DIVED,
    /** Rows gained towards the home edge. */
    HEADED_HOME,
    /** Left by the home edge, or landed safely on home ground. */
    GOT_HOME,
    /** Fired: the hexes to the target. */
    FIRED,
    /** Fired a gun that had to roll for a jam. */
    RISKED_JAM,
    DESTROYED_BALLOON,
    FLEW_THROUGH_FLAMES;

    /** How much of this an event shows, between the battles before and after it. */
    int measure(String pupil, Battle before, PublicEvent event, Battle after) {
        Aircraft was = before.aircraft(pupil);
        Aircraft is = after.aircraft(pupil);
        if (event instanceof FlightEvent.Moved moved && moved.aircraft().equals(pupil)) {
            return inMove(moved.path(), was, is, after.board());
        }
        if (this == FIRED && event instanceof CombatEvent.ShotRolled rolled) {
            return rolled.shot().shooter().equals(pupil)
                    ? was.hex().distanceTo(before.hexOf(rolled.shot().target()))
                    : 0;
        }
        return isShownBy(event, pupil) ? 1 : 0;
    }

    private int inMove(String path, Aircraft was, Aircraft is, Board board) {
        Edge home = is.side().homeEdge();
        return switch (this) {
            case FLEW -> 1;
            case FLEW_STRAIGHT -> path.matches("F+") ? 1 : 0;
            case TURNED -> was.facing().angleTo(is.facing());
            case LOOPED -> is.flight().aerobatic() == Aerobatic.LOOP ? 1 : 0;
            case REVERSED -> is.flight().aerobatic() != null && is.facing() != was.facing() ? 1 : 0;
            case SPED_UP -> is.speed() - was.speed();
            case SLOWED -> was.speed() - is.speed();
            case CLIMBED -> is.altitude() - was.altitude();
            case DIVED -> was.altitude() - is.altitude();
            case HEADED_HOME -> board.distanceTo(home, was.hex()) - board.distanceTo(home, is.hex());
            default -> 0;
        };
    }

    private boolean isShownBy(PublicEvent event, String pupil) {
        return switch (this) {
            case GOT_HOME ->
                event instanceof FlightEvent.SortieEnded end
                        && end.aircraft().equals(pupil)
                        && end.status().isHome();
            case RISKED_JAM ->
                event instanceof CombatEvent.JamRolled jam && jam.aircraft().equals(pupil);
            case DESTROYED_BALLOON ->
                event instanceof CombatEvent.BalloonDestroyed burst
                        && burst.by().equals(pupil);
            case FLEW_THROUGH_FLAMES ->
                event instanceof FlightEvent.FlewThroughFlames flames
                        && flames.aircraft().equals(pupil);
            default -> false;
        };
    }
}
