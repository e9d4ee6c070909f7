package tailskid.session;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.session.Tables.fly;
import static tailskid.session.Tables.headOn;
import static tailskid.testing.Skirmish.skirmish;

import java.util.List;
import org.junit.jupiter.api.Test;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Order;
import tailskid.engine.game.Seat;
import tailskid.engine.game.TableSettings;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Move;
import tailskid.engine.scenario.Start;
import tailskid.testing.ManualBackground;
import tailskid.testing.Skirmish;

class MoveClockTest {
    private static final int SECONDS = 3;

    private final ManualBackground time = new ManualBackground();
    private Table table;
    private Guest guest;

    private void sitDown(Skirmish skirmish) {
        table = new Table(Tables.twoPlayers(skirmish.setup(), Seat.ReturnFire.ASK)
                .saved()
                .with(new TableSettings(SECONDS, false)));
        guest = new Guest(
                        new GameHost(table, time.background()),
                        table.seating().people().toArray(Seat[]::new))
                .ready();
    }

    private List<Order> orders() {
        return table.saved().record().entries().stream()
                .map(GameRecord.Entry::order)
                .filter(order -> !(order instanceof Order.CallTime))
                .toList();
    }

    @Test
    void whenTimeRunsOutTheAircraftFliesStraightOnAndNobodyFires() {
        sitDown(headOn());

        time.passSeconds(SECONDS - 1);
        assertThat(guest.clock).containsExactly(3, 2, 1);
        assertThat(orders()).isEmpty();

        time.passSeconds(1);
        assertThat(orders()).containsExactly(fly("tom", "FFF"), new Order.Fire("tom", List.of()));

        time.passSeconds(SECONDS);
        assertThat(orders()).hasSize(3).endsWith(new Order.Fire("hans", List.of()));
    }

    @Test
    void theClockStandsStillWhileAClientHoldsItOrIsCatchingUp() {
        sitDown(headOn());
        guest.readingTheRules = true;
        time.passSeconds(2 * SECONDS);
        assertThat(orders()).isEmpty();

        guest.readingTheRules = false;
        guest.slow = true;
        time.passSeconds(3 * SECONDS);

        assertThat(orders()).hasSize(2);
    }

    @Test
    void undoingGivesNeitherPlayerAnyTimeBack() {
        sitDown(headOn());
        time.passSeconds(1);
        guest.client.submit(table.seating().seatOf("tom"), fly("tom", "FLF")).orThrow();
        time.passSeconds(2);

        guest.client.undo().orThrow();
        assertThat(guest.clock).last().isEqualTo(SECONDS - 1);

        guest.client.submit(table.seating().seatOf("tom"), fly("tom", "FLF")).orThrow();
        assertThat(guest.clock).last().isEqualTo(SECONDS - 2);
    }

    @Test
    void aPencilledMoveIsFlownWithItsShotUnlessItIsUnfinished() {
        sitDown(headOn());
        Order.Fly attack = fly("tom", "FFF").aiming(List.of(new Order.Aim(0, "hans")));
        guest.client.pencilIn(attack);
        time.passSeconds(SECONDS);
        assertThat(orders()).containsExactly(attack, new Order.Fire("tom", attack.aims()));

        sitDown(headOn());
        guest.client.pencilIn(fly("tom", "FL"));
        time.passSeconds(SECONDS);
        assertThat(orders()).startsWith(fly("tom", "FFF"));
    }

    @Test
    void turningToAnotherAircraftWinsNoTime() {
        sitDown(headOn().allied("se5a", "KK10 E 1500m speed 4"));

        time.passSeconds(SECONDS - 1);
        guest.client.turnTo("dick");
        time.passSeconds(1);

        assertThat(orders()).containsExactly(Order.Fly.of("dick", new Move(4, 1500, "FFFF")));
    }

    @Test
    void anArrivalEntersWhereItWasPencilledInOrElseMidway() {
        var start = Start.on(Edge.NORTH, 1500, 1);
        var pencilled = new Order.Enter("tom", Hex.of("OO5"), Facing.SW);
        sitDown(skirmish()
                .arriving(Side.ALLIED, "se5a", start, null)
                .arriving(Side.ALLIED, "se5a", start, null)
                .german("albatros-d3", "C5 E 1500m speed 3"));

        guest.client.pencilIn(pencilled);
        time.passSeconds(3 * SECONDS);

        assertThat(orders().get(0)).isEqualTo(pencilled);
        assertThat(orders().get(2))
                .isInstanceOfSatisfying(
                        Order.Enter.class, entry -> assertThat(entry.hex()).isEqualTo(Hex.of("OO25")));
    }
}
