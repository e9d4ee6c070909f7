package tailskid.engine.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tailskid.engine.game.Battle;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Skill;
import tailskid.testing.Stock;

class SimulationTest {
    private final Duel.Contestant albatros = new Duel.Contestant(Stock.type("albatros-d3"), Skill.NOVICE);
    private final Duel.Contestant nieuport = new Duel.Contestant(Stock.type("nieuport-17"), Skill.NOVICE);
    private final Duel duel =
            Duel.of(albatros, nieuport, 1500, Stock.BOARD, Stock.RULES).orThrow();

    @Test
    void theGamesAreTheSameOnAnyNumberOfThreads() {
        Map<Integer, SavedGame> alone = new HashMap<>();
        Map<Integer, SavedGame> together = new HashMap<>();

        Tally tally = new Simulation(duel, 8, 4).run(1, (nth, game, soFar) -> alone.put(nth, game));

        assertThat(new Simulation(duel, 8, 4).run(3, (nth, game, soFar) -> together.put(nth, game)))
                .isEqualTo(tally);
        assertThat(together).hasSize(8).isEqualTo(alone);
    }

    @Test
    void cancellingKeepsTheGamesPlayed() {
        Simulation simulation = new Simulation(duel, 1_000_000, 4);

        assertThat(simulation.run(1, (nth, game, soFar) -> simulation.cancel()).games())
                .isEqualTo(1);
    }

    @Test
    void aWatchersFailureStopsTheBatch() {
        Simulation.Watcher failing = (nth, game, soFar) -> {
            throw new IllegalArgumentException("disk full");
        };

        assertThatThrownBy(() -> new Simulation(duel, 1_000_000, 4).run(2, failing))
                .hasMessage("disk full");
    }

    @Test
    void eachContestantHasEachEdgeWithAndWithoutTheFirstMove() {
        List<String> openings = IntStream.range(0, 4)
                .mapToObj(nth -> duel.game(nth, nth).setup().scenario())
                .map(scenario -> scenario.first() + " "
                        + scenario.force(scenario.first()).aircraft().get(0).type())
                .toList();

        assertThat(openings)
                .containsExactlyInAnyOrder(
                        "ALLIED albatros-d3", "ALLIED nieuport-17", "GERMAN albatros-d3", "GERMAN nieuport-17");
    }

    @Test
    void duelsStartInHexes13To36() {
        assertThat(IntStream.range(0, 200)
                        .mapToObj(seed -> duel.game(0, seed).setup().scenario().flyers())
                        .flatMap(List::stream)
                        .map(flyer -> flyer.start().hex().column() + 1)
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.rangeClosed(13, 36).boxed().toList());
    }

    @Test
    void twoDesignsWithOneIdStayApart() {
        Duel.Contestant namesake = new Duel.Contestant(nieuport.type().withId("albatros-d3"), Skill.NOVICE);

        Battle battle = Battle.opening(new Duel(albatros, namesake, 1500, Stock.BOARD, Stock.RULES)
                .game(0, 1)
                .setup());

        assertThat(battle.sky().aircraft())
                .extracting(it -> it.type().damageCapacity())
                .containsExactly(11, 9);
    }

    @Test
    void aDuelAboveTheCeilingIsRefused() {
        assertThat(Duel.of(albatros, nieuport, 5400, Stock.BOARD, Stock.RULES).refusal())
                .hasValue("these two can duel from 50 m to 5,300 m, in steps of 50 m");
    }

    @Test
    void intervalsAreWilsons() {
        Interval share = new Tally(8, 2, 0, 50, 260).share(8);
        Interval turns = new Tally(8, 2, 0, 50, 260).meanTurns();

        assertThat(share.low()).isCloseTo(0.4902, within(1e-4));
        assertThat(share.high()).isCloseTo(0.9433, within(1e-4));
        assertThat(turns.high()).isCloseTo(5 + 1.96 / 3, within(1e-3));
    }
}
