package tailskid.feature.quick;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tailskid.common.Words;
import tailskid.engine.game.SavedGame;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.scenario.Winner;
import tailskid.session.Regulars;
import tailskid.session.Table;
import tailskid.store.library.Library;
import tailskid.testing.Autopilot;
import tailskid.testing.Stock;

/** Novices fly many games of each kind. What it prints is in docs/quick-games.md. */
@Tag("sweep")
class QuickBalanceTest {
    private static final int GAMES = 400;

    private static List<Table> play(LongFunction<SavedGame> opening) {
        return LongStream.rangeClosed(1, GAMES)
                .parallel()
                .mapToObj(seed -> Autopilot.finish(new Table(opening.apply(seed))))
                .toList();
    }

    private static long count(List<Table> games, Winner winner) {
        return games.stream()
                .filter(game -> game.battle().result().winner() == winner)
                .count();
    }

    private static double mean(List<Table> games, ToIntFunction<Table> figure) {
        return games.stream().mapToInt(figure).average().orElseThrow();
    }

    private static String results(List<Table> games) {
        return Arrays.stream(Winner.values())
                        .map(winner -> winner.label() + " " + count(games, winner))
                        .toList() + ", turns "
                + Words.tenths(mean(games, game -> game.battle().turn()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void theUsualDogfightIsEven(int people) {
        Dogfight usual = Dogfight.usual(Library.stock()).with(Stock.RULES.with(RuleOption.INITIATIVE));
        List<Table> games =
                play(seed -> usual.with(usual.flights().seating(people)).begin(seed, Instant.EPOCH));
        long allied = count(games, Winner.ALLIED);
        long german = count(games, Winner.GERMAN);
        System.out.println("Dogfight for " + people + ": " + results(games));

        assertThat((double) allied / (allied + german)).isBetween(0.4, 0.6);
    }

    @Test
    void eachDifficultyScoresLessThanTheOneBefore() {
        List<Double> points = new ArrayList<>();
        for (Difficulty difficulty : Difficulty.values()) {
            List<Table> games = play(seed -> new Practice(Stock.type("sopwith-camel"), difficulty, seed)
                    .begin(Library.stock(), Regulars.NONE, Instant.EPOCH));
            points.add(mean(games, game -> Score.of(game).total()));
            System.out.println(difficulty.label() + ": " + results(games) + ", points "
                    + Math.round(points.get(points.size() - 1)));
        }

        assertThat(points).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
    }
}
