package tailskid.engine.rules;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.map.Edge;

/** Whether an attacker could fly clear of a balloon that it is about to set alight. */
public final class FireballEscape {

    private FireballEscape() {}

    /** The least exposure to the fireball among all the attacker's next moves, overdives aside. */
    public static Fireball.Exposure from(Balloon balloon, Aircraft attacker, Sky sky) {
        List<Fireball> fire = List.of(new Fireball(balloon.hex(), balloon.altitude(), 0));
        Sky burning = Sky.alone(sky.rules(), sky.board(), attacker).withFireballs(fire);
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
            for (Iterator<Move> moves = moves(navigator, speedAndHeight); moves.hasNext(); ) {
                Fireball.Exposure exposure = burning.exposure(
                        navigator.sketch(speedAndHeight, moves.next().path()).orThrow());
                if (exposure.compareTo(unavoidable) <= 0) {
                    return exposure;
                }
                least = exposure.compareTo(least) < 0 ? exposure : least;
            }
        }
        return least;
    }

    private static Iterator<Move> moves(Navigator navigator, SpeedAndHeight speedAndHeight) {
        Stream<Move> exits =
                Arrays.stream(Edge.values()).flatMap(edge -> navigator.exit(speedAndHeight, edge).stream());
        return Stream.concat(navigator.endings(speedAndHeight).stream().map(Ending::move), exits)
                .iterator();
    }
}
