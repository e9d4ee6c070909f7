package tailskid.session;

import java.util.List;
import java.util.Optional;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Order;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Volley;
import tailskid.engine.rules.FiringRole;
import tailskid.engine.rules.Shot;

/** Declares a person's fire where their standing order settles it, so the mouse changes hands only for real choices. */
final class StandingOrders {

    /** What a player meant when committing a move. Under initiative the target may have flown off since. */
    record Intention(List<Order.Aim> aims, boolean holdFire) {

        static final Intention NONE = new Intention(List.of(), false);
    }

    private StandingOrders() {}

    /** The order for an aircraft that has shots, unless its player must be asked. */
    static Optional<Order> fire(Battle battle, Seat seat, Aircraft aircraft, Intention intended) {
        List<Shot> shots = battle.shots(aircraft);
        List<Shot> stillOn = shots.stream()
                .filter(shot -> intended.aims().contains(new Order.Aim(shot.gun(), shot.target())))
                .toList();
        if (!stillOn.isEmpty() || intended.holdFire()) {
            return Optional.of(Order.Fire.of(aircraft.id(), stillOn));
        }
        // Lighting a balloon can kill the attacker, so that is never done unasked.
        boolean atBalloon = shots.stream()
                .anyMatch(shot -> battle.sky().findBalloon(shot.target()).isPresent());
        if (atBalloon || seat.returnFire() == Seat.ReturnFire.ASK || battle.firingRole(aircraft) == FiringRole.ATTACK) {
            return Optional.empty();
        }
        List<Shot> allowed = shots.stream()
                .filter(shot -> seat.returnFire() == Seat.ReturnFire.ALWAYS || battle.chanceOfJam(shot) == 0)
                .toList();
        return Optional.of(Order.Fire.of(
                aircraft.id(),
                Volley.best(aircraft, allowed, shot -> shot.odds(battle.rules()).meanHits())));
    }
}
