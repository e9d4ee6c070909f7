package tailskid.engine.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Status;
import tailskid.engine.game.Game;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.engine.rules.RuleLevel;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Rules;
import tailskid.testing.Stock;

/** A seeded ladder on one type. The full one is in docs/performance.md. */
class LadderTest {
    @ParameterizedTest
    @Tag("sweep")
    @CsvSource({"NOVICE, RANDOM, 200, 0.95", "VETERAN, NOVICE, 400, 0.65", "EXPERT, VETERAN, 200, 0.62"})
    void eachLevelBeatsTheOneBelow(Skill better, Skill worse, int games, double share) {
        AircraftType type = Stock.type("albatros-d3");
        Duel duel = new Duel(
                new Duel.Contestant(type, better),
                new Duel.Contestant(type, worse),
                Duel.USUAL_ALTITUDE,
                Stock.BOARD,
                Stock.RULES);

        Tally tally = new Simulation(duel, games, 1).run(2, Simulation.Watcher.NOBODY);

        assertThat(tally.firstShareOfDecided().low()).isGreaterThanOrEqualTo(share);
        assertThat(tally.draws()).isLessThanOrEqualTo(games * 15 / 100);
    }

    @ParameterizedTest
    @CsvSource({"NOVICE, BASIC", "VETERAN, TOURNAMENT"})
    void pilotsFlyBothHistoricalScenariosUnderEveryOption(Skill skill, RuleLevel level) {
        for (Setup setup : List.of(Stock.VOSS, Stock.LUKE)) {
            Rules rules = new Rules(Stock.TABLES, level, List.of(RuleOption.values()));

            Game end = new Playout(setup.with(rules), skill, skill, 3)
                    .play()
                    .save()
                    .record()
                    .verified()
                    .orThrow();

            assertThat(end.battle().isOver()).isTrue();
            assertThat(end.battle().sky().aircraft())
                    .extracting(Aircraft::status)
                    .doesNotContain(Status.LEFT, Status.BROKE_UP);
        }
    }
}
