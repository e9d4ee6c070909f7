package tailskid.session;

import java.util.List;
import java.util.Optional;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Arrival;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Order;
import tailskid.engine.game.SideView;
import tailskid.session.plan.Planner;

/** The plainest order for an aircraft whose player has run out of time. */
final class TimeUpOrder {
    private TimeUpOrder() {}

    static Order of(SideView view, String id, Optional<Order.Enter> pencilled) {
        Battle battle = view.battle();
        Aircraft aircraft = battle.aircraft(id);
        if (battle.decision().orElseThrow() instanceof Decision.Fire) {
            return new Order.Fire(id, List.of());
        }
        if (aircraft.isFlying()) {
            Planner planner = new Planner(view.inPublic(), aircraft);
            planner.straightOnOrAround();
            return Order.Fly.of(id, planner.course().move());
        }
        Arrival arrival = new Arrival(battle, aircraft);
        return pencilled
                .filter(entry -> entry.aircraft().equals(id)
                        && arrival.at(entry.hex(), entry.facing()).isAllowed())
                .orElseGet(arrival::usualEntry);
    }
}
