package tailskid.session;

import java.util.List;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Arrival;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Order;
import tailskid.engine.game.Plot;
import tailskid.engine.game.SideView;
import tailskid.session.plan.Planner;

/** The plainest order for an aircraft whose player has run out of time with no plan. */
final class TimeUpOrder {
    private TimeUpOrder() {}

    static Order of(SideView view, String id) {
        Battle battle = view.battle();
        Aircraft aircraft = battle.aircraft(id);
        if (battle.decision().orElseThrow() instanceof Decision.Fire) {
            return new Order.Fire(id, List.of());
        }
        if (aircraft.isFlying()) {
            Order.Fly move = straightOn(view, aircraft);
            return battle.turnOrder().plots() ? new Order.Lock(Plot.of(move, aircraft, battle)) : move;
        }
        Arrival arrival = new Arrival(battle, aircraft);
        Order.Enter entry = arrival.usualEntry();
        Aircraft placed = arrival.placed(entry.hex(), entry.facing()).orThrow();
        return battle.turnOrder().plots()
                ? new Order.Lock(Plot.of(straightOn(view.with(placed), placed), placed, battle))
                : entry;
    }

    private static Order.Fly straightOn(SideView view, Aircraft aircraft) {
        Planner planner = new Planner(view.inPublic(), aircraft);
        planner.straightOnOrAround();
        return Order.Fly.of(aircraft.id(), planner.course().move());
    }
}
