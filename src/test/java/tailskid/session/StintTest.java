package tailskid.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static tailskid.testing.Skirmish.skirmish;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Order;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.engine.game.TableSettings;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.Winner;
import tailskid.feature.quick.Scoreboard;
import tailskid.feature.quick.Scores;
import tailskid.store.save.SaveFile;
import tailskid.testing.Autopilot;

class StintTest {

    @TempDir
    Path folder;

    /** The computer's Dick starts on the tail of one German, with another ahead. Alex flies Tom. */
    private static Table wingmanOnATail(long seed) {
        Setup setup = skirmish()
                .allied("sopwith-camel", "K15 E 1500m speed 3")
                .allied("sopwith-camel", "T15 E 1500m speed 3")
                .german("albatros-d3", "T19 E 1500m speed 3")
                .german("albatros-d3", "T26 E 1500m speed 3")
                .wonBy(Winner.ALLIED, Condition.that(Condition.Fact.GONE, "german"))
                .turnLimit(12)
                .setup();
        Scenario scenario = setup.scenario();
        List<Seat> seats = List.of(
                Seat.person("Alex", scenario, Side.ALLIED).flying(List.of("tom")),
                Seat.computer(Skill.EXPERT, scenario, Side.ALLIED).flying(List.of("dick")),
                Seat.computer(Skill.NOVICE, scenario, Side.GERMAN));
        return Table.start(setup, seats, seed);
    }

    private static int victories(Battle battle) {
        return battle.victories(battle.aircraft("dick")).size();
    }

    private static Table afterTheWingmansVictory() {
        return LongStream.range(0, 50)
                .mapToObj(seed -> Autopilot.until(wingmanOnATail(seed), battle -> victories(battle) > 0))
                .filter(table -> !table.battle().isOver())
                .findFirst()
                .orElseThrow();
    }

    private static Table takenOver(Table table) {
        table.takeOver(
                new TakeOver(table.seating().people().get(0), table.battle().aircraft("dick")));
        return table;
    }

    private static List<PilotTally> dicks(Table table) {
        return PilotTally.of(table).stream()
                .filter(tally -> tally.aircraft().id().equals("dick"))
                .toList();
    }

    @Test
    void theComputerKeepsWhatItDidEvenAfterSavingAndLoading() {
        Table table = afterTheWingmansVictory();
        PilotTally before = dicks(table).get(0);
        SaveFile.write(folder.resolve("game.json"), takenOver(table).saved());

        assertThat(dicks(new Table(SaveFile.read(folder.resolve("game.json")))))
                .extracting(
                        it -> it.seat().computer(),
                        PilotTally::victories,
                        PilotTally::shots,
                        PilotTally::hitsGiven,
                        PilotTally::hitsTaken,
                        PilotTally::fate)
                .containsExactly(
                        tuple(
                                Skill.EXPERT,
                                before.victories(),
                                before.shots(),
                                before.hitsGiven(),
                                before.hitsTaken(),
                                "Handed over"),
                        tuple(null, List.of(), 0, 0, 0, "Still flying"));
    }

    @Test
    void theScoreboardGivesThePersonNoneOfIt() {
        Table table = takenOver(afterTheWingmansVictory());
        table.give(new Order.Concede(Side.GERMAN)).orThrow();
        int own = table.battle().victories(table.battle().aircraft("tom")).size();

        assertThat(Scoreboard.entry(table, Instant.EPOCH).players())
                .extracting(Scores.Share::player, Scores.Share::victories)
                .containsExactly(tuple("Alex", own));
    }

    @Test
    void aVictoryAfterTheTakeOverIsThePersons() {
        Table table = takenOver(
                wingmanOnATail(afterTheWingmansVictory().saved().record().seed()));
        Autopilot.until(table, battle -> victories(battle) > 0);

        assertThat(dicks(table))
                .extracting(it -> it.seat().name(), it -> it.victories().size())
                .containsExactly(tuple("Alex", 1));
    }

    @Test
    void undoingPastATakeOverMovesItBack() {
        Table table = wingmanOnATail(1);
        table.give(Tables.fly("tom", "FFF")).orThrow();
        takenOver(table).undo().orThrow();

        assertThat(table.customs().reliefs()).containsExactly(new TableSettings.Relief("dick", Skill.EXPERT, 0));
    }

    @Test
    void aSideThatIsTakenOverFromTheDebriefLeavesTheComputerItsPast() {
        SavedGame game = takenOver(afterTheWingmansVictory()).saved();
        Scenario scenario = game.record().setup().scenario();
        SavedGame crossed = game.seating(
                List.of(Seat.person("Alex", scenario, Side.GERMAN), Seat.computer(Skill.USUAL, scenario, Side.ALLIED)));

        assertThat(crossed.customs().reliefs())
                .extracting(TableSettings.Relief::aircraft)
                .containsExactly("hans", "fritz");
        assertThat(PilotTally.of(new Table(crossed)))
                .filteredOn(tally -> tally.aircraft().side() == Side.GERMAN
                        && tally.aircraft().status().isDowned())
                .isNotEmpty()
                .noneMatch(tally -> tally.seat().isPerson());
    }
}
