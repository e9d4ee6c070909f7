package tailskid.session;

import static tailskid.testing.Skirmish.skirmish;

import java.util.List;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Order;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.engine.log.LogLine;
import tailskid.engine.rules.Move;
import tailskid.engine.scenario.Scenario;
import tailskid.testing.Skirmish;

/** Tables for tests to sit at. */
final class Tables {

    private Tables() {}

    /** Alex flies the Allies and Sam the Germans. */
    static Table twoPlayers(Setup setup, Seat.ReturnFire order) {
        Scenario scenario = setup.scenario();
        return Table.start(
                setup,
                List.of(
                        Seat.person("Alex", scenario, Side.ALLIED).with(order),
                        Seat.person("Sam", scenario, Side.GERMAN).with(order)),
                1);
    }

    static Table againstTheComputer(Setup setup, Side side) {
        Scenario scenario = setup.scenario();
        return Table.start(
                setup,
                List.of(Seat.person("Alex", scenario, side), Seat.computer(Skill.NOVICE, scenario, side.enemy())),
                1);
    }

    /** Tom can fly FFF at speed 3 and be head-on to Hans at range 2. */
    static Skirmish headOn() {
        return skirmish().allied("sopwith-camel", "T15 E 1500m speed 3").german("albatros-d3", "T20 W 1500m speed 3");
    }

    static Order.Fly fly(String aircraft, String path) {
        return Order.Fly.of(aircraft, new Move(3, 1500, path));
    }

    /** Gives every order that needs no person. */
    static void runOn(Table table) {
        for (var next = table.automaticOrder(); next.isPresent(); next = table.automaticOrder()) {
            table.give(next.get().get()).orThrow();
        }
    }

    static List<String> log(Table table) {
        return table.history().stream()
                .flatMap(transition -> transition.logLine().stream())
                .map(LogLine::text)
                .toList();
    }
}
