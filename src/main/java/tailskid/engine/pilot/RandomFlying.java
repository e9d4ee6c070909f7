package tailskid.engine.pilot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Arrival;
import tailskid.engine.game.Order;
import tailskid.engine.game.SideView;
import tailskid.engine.game.Volley;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Ending;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.Navigator;
import tailskid.engine.rules.Shot;
import tailskid.engine.rules.Trim;

/** The baseline: any move that does not end the flight, and any shot. */
final class RandomFlying implements Flying {
    @Override
    public Order enter(SideView view, Aircraft aircraft, Luck luck) {
        Arrival arrival = new Arrival(view.battle(), aircraft);
        Hex hex = luck.oneOf(arrival.hexes());
        return new Order.Enter(aircraft.id(), hex, luck.oneOf(arrival.facings(hex)));
    }

    @Override
    public Order.Fly move(SideView view, Aircraft aircraft, Luck luck) {
        Navigator navigator = new Navigator(aircraft, view.battle().sky());
        List<Trim> trims = navigator.envelope().trims();
        Move move = anyEnding(navigator, trims.stream().filter(trim -> !trim.overdive() && !trim.isLanding()), luck)
                .or(() -> anyEnding(navigator, trims.stream(), luck))
                .orElseGet(() -> anyExit(navigator, trims));
        return Order.Fly.of(aircraft.id(), move);
    }

    @Override
    public List<Shot> fire(SideView view, Aircraft aircraft, List<Shot> shots) {
        return Volley.best(aircraft, shots, shot -> 1);
    }

    private static Optional<Move> anyEnding(Navigator navigator, Stream<Trim> trims, Luck luck) {
        List<Trim> untried = new ArrayList<>(trims.toList());
        while (!untried.isEmpty()) {
            List<Ending> endings = navigator.endings(untried.remove(luck.below(untried.size())));
            if (!endings.isEmpty()) {
                return Optional.of(luck.oneOf(endings).move());
            }
        }
        return Optional.empty();
    }

    private static Move anyExit(Navigator navigator, List<Trim> trims) {
        return trims.stream()
                .flatMap(trim -> Arrays.stream(Edge.values()).flatMap(edge -> navigator.exit(trim, edge).stream()))
                .findFirst()
                .orElseThrow();
    }
}
