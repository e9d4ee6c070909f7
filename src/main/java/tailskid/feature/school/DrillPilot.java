package tailskid.feature.school;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tailskid.common.UnhandledCase;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Order;
import tailskid.engine.game.Plot;
import tailskid.engine.game.SideView;
import tailskid.engine.game.Skill;
import tailskid.engine.pilot.Pilot;
import tailskid.engine.rules.FiringRole;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.MoveLength;
import tailskid.engine.rules.Navigator;

/** Flies the enemy through a lesson's drill. Where that has no move, or no legal one, he keeps out of the way. */
record DrillPilot(Drill drill) implements Pilot {
    @Override
    public Order decide(SideView view, List<String> aircraft) {
        Battle battle = view.battle();
        Decision decision = battle.decision().orElseThrow();
        if (decision instanceof Decision.PlaceGuns) {
            return new Order.PlaceGuns(view.side(), drill.guns());
        }
        Aircraft flyer = battle.aircraft(aircraft.get(0));
        int round = battle.sky().moveLength() == MoveLength.SECOND_HALF ? 2 : 1;
        Optional<Drill.Pass> pass = drill.pass(flyer.id(), battle.turn(), round);
        if (decision instanceof Decision.Fire fire) {
            boolean attacks = battle.firingRole(flyer) != FiringRole.DEFENCE
                    && pass.filter(Drill.Pass::fire).isPresent();
            return Order.Fire.of(flyer.id(), attacks ? fire.shotsOf(flyer.id()).subList(0, 1) : List.of());
        }
        if (decision instanceof Decision.Fly || decision instanceof Decision.MakePlots) {
            return move(pass, flyer, battle)
                    .<Order>map(move -> decision instanceof Decision.Fly
                            ? Order.Fly.of(flyer.id(), move)
                            : new Order.Lock(Plot.of(flyer.id(), move)))
                    .orElseGet(() -> Pilot.of(Skill.RANDOM, battle.turn()).decide(view, aircraft));
        }
        throw new UnhandledCase(decision);
    }

    private static Optional<Move> move(Optional<Drill.Pass> pass, Aircraft flyer, Battle battle) {
        Navigator navigator = new Navigator(flyer, battle.sky());
        return pass.map(Drill.Pass::move)
                .filter(move -> navigator.plot(move).isAllowed())
                .or(() -> cruise(navigator, flyer));
    }

    /** Straight on, as near to the last height and speed as may be. */
    private static Optional<Move> cruise(Navigator navigator, Aircraft flyer) {
        return navigator.envelope().speedsAndHeights().stream()
                .sorted(Comparator.comparingInt(speedAndHeight -> Math.abs(speedAndHeight.altitude() - flyer.altitude())
                        + Math.abs(speedAndHeight.speed() - flyer.speed())))
                .map(speedAndHeight -> Move.of(speedAndHeight, "F".repeat(speedAndHeight.points())))
                .filter(move -> navigator.plot(move).isAllowed())
                .findFirst();
    }
}
