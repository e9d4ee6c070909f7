package tailskid.engine.rules;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.map.Board;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;

/** Whether an attacker could fly clear of a balloon that it is about to set alight. */
public final class FireballEscape {

    private static final int[] STRAIGHT_FIRST = {0, 1, -1, 2, -2, 3, -3};

    private final Board board;
    private final Handling handling;
    private final List<Fireball> fire;
    private final Fireball.Exposure allowed;
    private final Set<Progress> tried = new HashSet<>();

    private record Progress(Hex hex, Facing facing, int spent, int entered) {}

    private FireballEscape(Board board, Handling handling, List<Fireball> fire, Fireball.Exposure allowed) {
        this.board = board;
        this.handling = handling;
        this.fire = fire;
        this.allowed = allowed;
    }

    /** The least exposure to the fireball among all the attacker's next moves, overdives aside. */
    public static Fireball.Exposure from(Balloon balloon, Aircraft attacker, Sky sky) {
        List<Fireball> fire = List.of(new Fireball(balloon.hex(), balloon.altitude(), 0));
        Sky burning = Sky.alone(sky.rules(), sky.board(), attacker)
                .withFireballs(fire)
                .with(sky.moveLength().next());
        Navigator navigator = new Navigator(attacker, burning);
        // Every move starts by entering the hex ahead, so none can do better than that.
        Fireball.Exposure unavoidable =
                Fireball.exposure(fire, attacker.position().ahead());
        Fireball.Exposure least = Fireball.Exposure.CORE;
        List<SpeedAndHeight> shortestFirst = navigator.envelope().speedsAndHeights().stream()
                .filter(speedAndHeight -> !speedAndHeight.overdive())
                .sorted(Comparator.comparingInt(SpeedAndHeight::points))
                .toList();
        for (SpeedAndHeight speedAndHeight : shortestFirst) {
            List<Fireball> near = burning.fireballsNear(attacker.position(), speedAndHeight);
            Fireball.Exposure exposure =
                    leastExposure(sky.board(), attacker.position(), navigator.handling(speedAndHeight), near);
            if (exposure.compareTo(unavoidable) <= 0) {
                return exposure;
            }
            least = exposure.compareTo(least) < 0 ? exposure : least;
        }
        return least;
    }

    private static Fireball.Exposure leastExposure(Board board, Position from, Handling handling, List<Fireball> fire) {
        Progress start = new Progress(from.hex(), from.facing(), 0, 0);
        for (Fireball.Exposure allowed : List.of(Fireball.Exposure.CLEAR, Fireball.Exposure.RING)) {
            if (new FireballEscape(board, handling, fire, allowed).canFinish(start)) {
                return allowed;
            }
        }
        return Fireball.Exposure.CORE;
    }

    /** One way out is enough, so this goes depth first, where a {@link PathSearch} would find every ending. */
    private boolean canFinish(Progress from) {
        if (from.spent() == handling.points()) {
            return from.entered() >= handling.diveHexes();
        }
        Hex hex = from.hex().step(from.facing());
        if (!board.contains(hex)) {
            return true;
        }
        if (Fireball.exposure(fire, hex).compareTo(allowed) > 0 || !tried.add(from)) {
            return false;
        }
        int entered = from.entered() + 1;
        for (int turn : STRAIGHT_FIRST) {
            if (handling.maneuver().allows(turn)) {
                int spent = from.spent() + 1 + handling.turnCost(turn, entered);
                if (spent <= handling.points()
                        && canFinish(new Progress(hex, from.facing().turned(turn), spent, entered))) {
                    return true;
                }
            }
        }
        return false;
    }
}
