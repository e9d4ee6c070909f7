package tailskid.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Dice;
import tailskid.engine.game.FlightEvent;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Skill;
import tailskid.engine.log.Transition;
import tailskid.testing.Stock;

class ReplayTest {

    /** Luke's raid between novices, with Alex named as having flown the Allies. */
    private static SavedGame raid(int mostOrders) {
        var scenario = Stock.LUKE.scenario();
        var german = Seat.computer(Skill.NOVICE, scenario, Side.GERMAN);
        var table = Table.start(Stock.LUKE, List.of(Seat.computer(Skill.NOVICE, scenario, Side.ALLIED), german), 3);
        while (!table.battle().isOver() && table.saved().record().entries().size() < mostOrders) {
            table.give(table.automaticOrder().orElseThrow().get()).orThrow();
        }
        return new SavedGame(table.saved().record(), List.of(Seat.person("Alex", scenario, Side.ALLIED), german));
    }

    private static final SavedGame FINISHED = raid(Integer.MAX_VALUE);

    @Test
    void steppingThroughShowsEveryEventOnceAndEndsWhereTheGameDid() {
        var replay = new Replay(FINISHED, false);
        var seen = new ArrayList<>(replay.history());

        while (replay.stop() < replay.lastStop()) {
            String mover = replay.mover().orElseThrow();
            List<Transition> transitions = replay.advance();
            assertThat(transitions.get(0).event())
                    .isInstanceOfSatisfying(
                            FlightEvent.Moved.class,
                            moved -> assertThat(moved.aircraft()).isEqualTo(mover));
            seen.addAll(transitions);
        }

        assertThat(seen).isEqualTo(new Table(FINISHED).history());
        assertThat(replay.battle().isOver()).isTrue();
        assertThat(replay.sidesToTake()).isEmpty();
    }

    @Test
    void hiddenGunsShowOnlyOnceTheGameIsOver() {
        var finished = new Replay(FINISHED, false);
        var unfinished = new Replay(raid(6), false);

        assertThat(finished.view(finished.battle()).secrets().guns()).hasSize(18);
        assertThat(unfinished.view(unfinished.battle()).secrets().guns()).isEmpty();
        assertThat(unfinished.sidesToTake()).isEmpty();
    }

    @Test
    void aFinishedGameThatCouldStillBePlayedKeepsItsSecrets() {
        var replay = new Replay(FINISHED, true);

        assertThat(replay.view(replay.end()).secrets().guns()).isEmpty();
        assertThat(replay.sidesToTake()).isEmpty();
    }

    @Test
    void anUnfinishedGameWithNoSecretsIsTakenOverWithOtherDiceForGood() {
        var original = Tables.againstTheComputer(Stock.VOSS, Side.GERMAN);
        original.commit(Tables.fly("voss", "FFF")).orThrow();
        Tables.runOn(original);
        var replay = new Replay(original.saved(), false);
        replay.goTo(replay.lastStop());

        var copy = new Table(replay.takenOver(Side.GERMAN, 99));

        assertThat(replay.sidesToTake()).containsExactly(Side.GERMAN);
        assertThat(copy.battle()).isEqualTo(original.battle());
        assertThat(copy.saved().record().game().dice()).isEqualTo(new Dice(99, 0));
        assertThat(copy.undo().refusal()).contains("no going back: the game was taken over here");
    }

    @Test
    void takingOverTheOtherSideStartsAGameThatVerifiesAndSetsNoPersonalBest() {
        var replay = new Replay(FINISHED, false);
        replay.goTo(3);

        SavedGame taken = replay.takenOver(Side.GERMAN, 99);

        assertThat(taken.record().verified().orThrow().battle()).isEqualTo(replay.battle());
        assertThat(new Seating(taken.seats()).onlySideWatching()).contains(Side.GERMAN);
        assertThat(taken.customs().hinted()).isTrue();
    }
}
