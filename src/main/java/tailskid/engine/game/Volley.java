package tailskid.engine.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import tailskid.common.Lists;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.rules.FiringRole;
import tailskid.engine.rules.Gunnery;
import tailskid.engine.rules.Shot;

/** The shots that one aircraft may take together: one for each fixed gun, and one for its observer. */
public final class Volley {

    /** The key for all guns that are not fixed, since one observer fires them all. */
    private static final int OBSERVER = -1;

    private Volley() {}

    /** From an aircraft's possible shots, the most valuable that can all be taken. Worthless ones are left out. */
    public static List<Shot> best(Aircraft aircraft, List<Shot> shots, ToDoubleFunction<Shot> value) {
        return best(aircraft, shots, shot -> shot, value);
    }

    /** The same for things that each hold a shot. */
    public static <T> List<T> best(
            Aircraft aircraft, List<T> options, Function<T, Shot> shotOf, ToDoubleFunction<T> value) {
        List<T> best = new ArrayList<>();
        for (T option : options) {
            double worth = value.applyAsDouble(option);
            int rival = 0;
            while (rival < best.size() && !clash(aircraft, shotOf.apply(best.get(rival)), shotOf.apply(option))) {
                rival++;
            }
            if (rival == best.size() && worth > 0) {
                best.add(option);
            } else if (rival < best.size() && worth > value.applyAsDouble(best.get(rival))) {
                best.set(rival, option);
            }
        }
        return Collections.unmodifiableList(best);
    }

    /** Whether two of an aircraft's shots need the same gun or the same man. */
    public static boolean clash(Aircraft aircraft, Shot one, Shot other) {
        return gunner(aircraft, one.gun()) == gunner(aircraft, other.gun());
    }

    /** One shot, or why it cannot be taken in this segment. */
    public static Ruling<Shot> aim(Battle battle, Aircraft shooter, Order.Aim aim) {
        if (aim.gun() < 0 || aim.gun() >= shooter.guns().size()) {
            return Ruling.refuse(shooter.callsign() + " has no such gun");
        }
        if (shooter.guns().get(aim.gun()).hasFiredIn(battle.segment().number())) {
            return Ruling.refuse("that gun has been strafing this move");
        }
        Gunnery gunnery = Gunnery.in(battle.sky());
        FiringRole firingRole = battle.firingRole(shooter);
        Optional<Ruling<Shot>> atAircraft = battle.sky()
                .findAircraft(aim.target())
                .filter(target -> target.isFlying() && target.side() != shooter.side())
                .map(target -> gunnery.aim(shooter, aim.gun(), target, firingRole));
        Optional<Ruling<Shot>> atBalloon = battle.sky()
                .findBalloon(aim.target())
                .filter(target -> target.isAloft() && target.side() != shooter.side())
                .map(target -> gunnery.aim(shooter, aim.gun(), target, firingRole));
        return atAircraft
                .or(() -> atBalloon)
                .orElseGet(() -> Ruling.refuse("\"" + aim.target() + "\" is not an enemy in the air"));
    }

    static Ruling<List<Shot>> check(Battle battle, Aircraft shooter, List<Order.Aim> aims) {
        Ruling<List<Shot>> volley = Ruling.allow(List.of());
        for (Order.Aim aim : aims) {
            volley = volley.then(shots -> aim(battle, shooter, aim).then(shot -> add(shooter, shots, shot)));
        }
        return volley;
    }

    private static Ruling<List<Shot>> add(Aircraft shooter, List<Shot> shots, Shot shot) {
        if (shots.stream().noneMatch(other -> clash(shooter, shot, other))) {
            return Ruling.allow(Lists.plus(shots, shot));
        }
        return Ruling.refuse(
                gunner(shooter, shot.gun()) == OBSERVER
                        ? "an observer fires one gun at one target in a step"
                        : "a gun fires at one target in a step");
    }

    private static int gunner(Aircraft aircraft, int gun) {
        return aircraft.guns().get(gun).gun().isFixed() ? gun : OBSERVER;
    }
}
