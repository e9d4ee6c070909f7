package tailskid.session;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.session.Tables.againstTheComputer;
import static tailskid.session.Tables.fly;
import static tailskid.session.Tables.headOn;
import static tailskid.session.Tables.twoPlayers;
import static tailskid.testing.Skirmish.skirmish;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Order;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Secrets;
import tailskid.engine.game.Skill;
import tailskid.engine.pilot.GunPlacer;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.RuleOption;
import tailskid.testing.ManualBackground;
import tailskid.testing.Stock;

class GameHostTest {
    private final ManualBackground threads = new ManualBackground();

    private GameHost host(Table table) {
        return new GameHost(table, threads.background());
    }

    private static Seat person(Table table, int place) {
        return table.seating().people().get(place);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoClientsPlayAWholeGameAndHearTheSamePublicEvents(boolean initiative) {
        var setup = initiative ? Stock.LUKE.with(Stock.RULES.with(RuleOption.INITIATIVE)) : Stock.LUKE;
        var table = twoPlayers(setup, Seat.ReturnFire.UNLESS_JAM);
        var host = host(table);
        var alex = new Guest(host, person(table, 0)).playing();
        var sam = new Guest(host, person(table, 1)).playing();
        var watcher = new Guest(host);
        var opening = table.history();

        List.of(alex, sam, watcher).forEach(Guest::ready);
        threads.settle();

        assertThat(alex.result).isNotNull().isEqualTo(sam.result).isEqualTo(watcher.result);
        assertThat(table.saved().record().verified().refusal()).isEmpty();
        assertThat(alex.heard)
                .isEqualTo(sam.heard)
                .isEqualTo(watcher.heard)
                .isEqualTo(
                        table.history().subList(opening.size(), table.history().size()));
    }

    @Test
    void aClientSeesTheSecretsOfItsOwnSideAlone() {
        var table = twoPlayers(Stock.LUKE, Seat.ReturnFire.ALWAYS);
        var host = host(table);
        var alex = new Guest(host, person(table, 0)).ready();
        var sam = new Guest(host, person(table, 1)).ready();
        var guns = GunPlacer.complete(sam.client.view(Side.GERMAN), List.of(), 1);

        sam.client
                .submit(person(table, 1), new Order.PlaceGuns(Side.GERMAN, guns))
                .orThrow();

        assertThat(sam.client.view(Side.GERMAN).secrets().guns()).hasSize(18);
        assertThat(List.of(alex, new Guest(host), new Guest(host, person(table, 0), person(table, 1))))
                .allSatisfy(other ->
                        assertThat(other.client.view(Side.GERMAN).secrets()).isEqualTo(Secrets.NONE));
    }

    @Test
    void aSeatGivesOnlyItsOwnOrders() {
        var table = twoPlayers(headOn().setup(), Seat.ReturnFire.ASK);
        var alex = person(table, 0);
        var sam = person(table, 1);
        var client = new Guest(host(table), sam).ready().client;

        assertThat(client.submit(alex, fly("tom", "FFF")).refusal()).contains("Alex is not seated here");
        assertThat(client.setReturnFire(alex, Seat.ReturnFire.ALWAYS).isAllowed())
                .isFalse();
        assertThat(List.of(fly("tom", "FFF"), new Order.Concede(Side.ALLIED), new Order.ChangeDice(1)))
                .allSatisfy(order -> assertThat(
                                client.submit(sam.flying(List.of("tom")), order).refusal())
                        .contains("that is not Sam's order to give"));
        assertThat(client.submit(sam, fly("hans", "FFF")).refusal()).contains("it is not Hans's move");
        assertThat(table.saved().record().entries()).isEmpty();
    }

    @Test
    void nobodyHidesTheEnemysGunsOrFliesForTheComputer() {
        var table = againstTheComputer(Stock.LUKE, Side.ALLIED);
        var computer = table.seating().seats().get(1);
        var client = new Guest(host(table), person(table, 0), computer).client;
        var guns = new Order.PlaceGuns(Side.GERMAN, GunPlacer.complete(client.view(Side.GERMAN), List.of(), 1));

        assertThat(client.submit(person(table, 0), guns).refusal()).contains("that is not Alex's order to give");
        assertThat(client.submit(computer, guns).refusal()).contains("Computer is not seated here");
    }

    @Test
    void onlyWhoeverMadeAChoiceTakesItBack() {
        var table = twoPlayers(headOn().setup(), Seat.ReturnFire.ASK);
        var host = host(table);
        var alex = new Guest(host, person(table, 0)).ready();
        var sam = new Guest(host, person(table, 1)).ready();
        alex.client.submit(person(table, 0), fly("tom", "FFF")).orThrow();

        assertThat(alex.awaited).isEqualTo(person(table, 1));
        assertThat(sam.client.undo().refusal()).contains("only Alex can take that back");
        assertThat(alex.client.undo().isAllowed()).isTrue();
        assertThat(alex.prompts).extracting(SeatPrompt::aircraft).containsExactly(List.of("tom"));
    }

    @Test
    void theComputerWaitsUntilEveryClientHasCaughtUpOrLeft() {
        var table = againstTheComputer(Stock.VOSS, Side.ALLIED);
        var host = host(table);
        var watcher = new Guest(host);
        var alex = new Guest(host, person(table, 0)).ready();
        threads.settle();
        assertThat(table.saved().record().entries()).isEmpty();

        watcher.client.leave();
        threads.settle();

        assertThat(alex.prompts).isNotEmpty();
        assertThat(watcher.heard).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aThoughtThatLosesTheRaceWithAnUndoIsDropped(boolean alreadyOnItsWay) {
        var table = againstTheComputer(Stock.VOSS, Side.GERMAN);
        var before = table.saved();
        var alex = new Guest(host(table), person(table, 0)).ready();
        alex.client.submit(person(table, 0), fly("voss", "FFF")).orThrow();
        assertThat(alex.awaited.isPerson()).isFalse();
        if (alreadyOnItsWay) {
            threads.finishWork();
        }

        alex.client.undo().orThrow();
        threads.settle();

        assertThat(table.saved()).isEqualTo(before);
        assertThat(alex.prompts).extracting(SeatPrompt::aircraft).containsExactly(List.of("voss"));
    }

    @Test
    void aThoughtIsDroppedWhenItsEnemyConcedesOrLeaves() {
        for (boolean concedes : List.of(true, false)) {
            var table = againstTheComputer(Stock.VOSS, Side.ALLIED);
            var alex = new Guest(host(table), person(table, 0)).ready();
            threads.finishWork();

            if (concedes) {
                alex.client
                        .submit(person(table, 0), new Order.Concede(Side.ALLIED))
                        .orThrow();
            } else {
                alex.client.leave();
            }
            threads.settle();

            assertThat(table.saved().record().entries()).hasSize(concedes ? 1 : 0);
        }
    }

    @Test
    void aPersonWhoIsDownIsOfferedAnAircraftBeforeTheGameGoesOn() {
        var setup = skirmish()
                .allied("sopwith-camel", "C5 E 100m speed 3")
                .allied("se5a", "KK10 E 1500m speed 4")
                .german("albatros-d3", "C40 W 1500m speed 3")
                .setup();
        var seat = Seat.person("Alex", setup.scenario(), Side.ALLIED).flying(List.of("tom"));
        var table = Table.start(
                setup,
                List.of(
                        seat,
                        Seat.computer(Skill.NOVICE, setup.scenario(), Side.ALLIED)
                                .flying(List.of("dick")),
                        Seat.computer(Skill.NOVICE, setup.scenario(), Side.GERMAN)),
                1);
        var alex = new Guest(host(table), seat).ready();

        alex.client.submit(seat, Order.Fly.of("tom", new Move(3, 0, "FFFF"))).orThrow();
        threads.settle();
        assertThat(table.saved().record().entries()).hasSize(1);
        alex.client.takeOver(alex.offers.get(0)).orThrow();

        assertThat(alex.prompts).extracting(SeatPrompt::aircraft).containsExactly(List.of("dick"));
        assertThat(alex.client.takeOver(alex.offers.get(0)).refusal()).contains("Dick is not on offer");
    }
}
