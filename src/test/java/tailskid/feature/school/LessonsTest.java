package tailskid.feature.school;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Aerobatic;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Battle;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Order;
import tailskid.engine.game.Plot;
import tailskid.engine.rules.Aerobatics;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.scenario.Scenario;
import tailskid.session.Table;
import tailskid.store.library.Library;
import tailskid.store.library.UserFolder;

class LessonsTest {
    private static final List<Lesson> LESSONS = LessonFile.shipped();

    private static Attempt begin(String id) {
        Attempt attempt = Attempt.at(
                LESSONS.stream().filter(it -> it.id().equals(id)).findFirst().orElseThrow());
        answer(attempt.table());
        return attempt;
    }

    private static void answer(Table table) {
        while (table.automaticOrder().isPresent()) {
            table.give(table.automaticOrder().orElseThrow().get()).orThrow();
        }
    }

    /**
     * Each order is "fire", "hold", or a move such as "6 1500 FFRFF" followed by the target of its shot, if any.
     * Under secret orders it is such a move, or an aerobatic such as "LOOP".
     */
    private static LessonProgress fly(Attempt attempt, String... orders) {
        Table table = attempt.table();
        for (String order : orders) {
            List<String> words = List.of(order.split(" "));
            Aircraft pupil = table.battle().aircraft("pupil");
            if (table.battle().rules().has(RuleOption.SECRET_ORDERS)) {
                table.give(new Order.Lock(Plot.of("pupil", plotted(words, table.battle()))))
                        .orThrow();
            } else if (words.size() == 1) {
                table.give(Order.Fire.of(
                                "pupil", order.equals("fire") ? table.battle().shots(pupil) : List.of()))
                        .orThrow();
            } else {
                Move move = move(words);
                int gun = pupil.guns().size() - 1;
                table.commit(Order.Fly.of("pupil", move)
                                .aiming(words.stream()
                                        .skip(3)
                                        .map(it -> new Order.Aim(gun, it))
                                        .toList()))
                        .orThrow();
            }
            answer(table);
        }
        return attempt.progress();
    }

    private static Move move(List<String> words) {
        return new Move(Integer.parseInt(words.get(0)), Integer.parseInt(words.get(1)), words.get(2));
    }

    private static Move plotted(List<String> words, Battle battle) {
        return words.size() > 1
                ? move(words)
                : new Aerobatics(battle.aircraft("pupil"), battle.sky())
                        .course(Aerobatic.valueOf(words.get(0)))
                        .orThrow()
                        .move();
    }

    private static Stream<Move> enemyMove(Order order) {
        return Stream.of(order)
                .flatMap(it -> it instanceof Order.Lock lock ? lock.plot().asMove().stream() : Stream.of(it))
                .flatMap(it -> it instanceof Order.Fly fly && !fly.aircraft().equals("pupil")
                        ? Stream.of(fly.move())
                        : Stream.empty());
    }

    @ParameterizedTest
    @CsvSource({
        "moving, 5 1500 FFFFF; 5 1500 FRFFFF; 7 1500 FFFFFFF; 7 1500 FRFRFRFFFF",
        "climbing, 7 1700 FFFFF; 7 1400 FFFFFFFFFF; 7 1200 FRFRFFFFFFF",
        "shooting, 7 1500 FFFFFFF albatros; 5 1500 FFFRFF albatros; 5 1400 FFFLFF albatros",
        "defending, fire; 4 1500 FFFF; fire; 4 1500 FFFF albatros",
        "damage, 7 400 FLFFFFFFFFF; 8 400 FFFFFF",
        "balloons, 6 700 FFFFFFFFF; 6 700 FFFFFF balloon-M31; 6 700 FRFRFFFF",
        "plotting, 6 1500 FFF; 6 1500 FFF; 6 1500 FRFF",
        "tails, LOOP; 8 1500 FFFRF; IMMELMANN",
        "tails, LOOP; 7 1500 FFFR; SPLIT_S"
    })
    void doingAsTheInstructorSaysPassesEachExerciseInTurn(String id, String orders) {
        Attempt attempt = begin(id);
        int done = 0;
        for (String order : orders.split("; ", -1)) {
            assertThat(fly(attempt, order))
                    .as(order)
                    .extracting(LessonProgress::done, LessonProgress::fault)
                    .containsExactly(++done, null);
        }

        assertThat(attempt.progress().isPassed()).isTrue();
        assertThat(attempt.table().saved().record().entries())
                .map(GameRecord.Entry::order)
                .flatMap(order -> enemyMove(order).toList())
                .containsAll(attempt.lesson().drill().passes().stream()
                        .map(Drill.Pass::move)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "moving, 5 1500 FFFFF; 5 1500 FFFFF, 1, facing the way you began",
        "moving, 5 1500 FFFFF; 5 1500 FRFFFF; 5 1500 FFFFF, 2, speed did not rise",
        "climbing, 7 1650 FFFFF, 0, less than 200 m",
        "climbing, 7 1700 FFFFF; 7 1400 FFFFFFFFFF; 7 1200 FFFFFFFFF, 2, turn in it",
        "shooting, 7 1500 FFFFFFF, 0, No shot",
        "defending, hold, 0, free shot",
        "defending, fire; 4 1500 FFFF albatros, 1, hot gun",
        "damage, 7 400 FFFFFFFFFF, 0, Home is north",
        "balloons, 6 700 FFFFFFFFF; 8 700 FFFFFFFF balloon-M31, 1, Too close",
        "balloons, 6 700 FFFFFFFFF; 6 700 FFFFFF balloon-M31; 6 700 FFFFFF, 2, Lost in the fireball",
        "plotting, 6 1500 FRFF, 0, had a turn",
        "plotting, 6 1500 FFF; 6 1500 FFF; 6 1500 FFF, 2, broke left",
        "tails, SPLIT_S, 0, no loop",
        "tails, LOOP; 7 1500 FFF, 1, turned right"
    })
    void aSlipIsNamedAndTheExerciseIsSetUpAgain(String id, String orders, int done, String advice) {
        Attempt attempt = begin(id);
        List<String> all = List.of(orders.split("; ", -1));
        fly(attempt, all.subList(0, done).toArray(String[]::new));
        Battle before = attempt.table().battle();

        assertThat(fly(attempt, all.get(done)).fault()).contains(advice);

        Attempt again = attempt.again();
        assertThat(again.table().battle()).isEqualTo(before);
        assertThat(again.progress())
                .extracting(LessonProgress::done, LessonProgress::fault)
                .containsExactly(done, null);
        assertThat(again.table().saved().record().verified().refusal()).isEmpty();
    }

    @Test
    void badDiceAreNotRolledTwice() {
        Attempt attempt = begin("balloons");
        fly(attempt, "6 700 FFFFFFFFF", "8 700 FFFFFFFF balloon-M31");
        for (int i = 0; i < 12 && attempt.progress().fault() != null; i++) {
            attempt = attempt.again();
            fly(attempt, "6 700 FFFFFF balloon-M31");
        }

        assertThat(attempt.progress().done()).isEqualTo(2);
        assertThat(attempt.table().saved().record().seed())
                .isNotEqualTo(attempt.lesson().seed());
    }

    @Test
    void anUndoTakesAMarkBack() {
        Attempt attempt = begin("moving");
        fly(attempt, "5 1500 FFFFF");

        attempt.table().undo().orThrow();

        assertThat(attempt.progress().done()).isZero();
    }

    @Test
    void theAmbushCostsSpeedAndALandingCountsAsGettingHome() {
        Attempt attempt = begin("damage");
        assertThat(attempt.table().battle().aircraft("pupil").damage().hits()).isBetween(7, 9);

        assertThat(fly(attempt, "5 400 FLFFFFFFF", "3 100 FRFFFFF").fault()).isNull();
        assertThat(fly(attempt, "3 0 FFFF").isPassed()).isTrue();
    }

    @Test
    void theLessonsFitTheirSchemaAndAreNoScenariosOfTheLibrary(@TempDir Path empty) throws IOException {
        Library library = Library.at(new UserFolder(empty), List.of(LessonFile.KIND));
        try (Stream<Path> files = Files.list(Path.of("assets/lessons"))) {
            assertThat(files.map(library::validate)).hasSize(8).allMatch(List::isEmpty);
        }
        assertThat(Library.stock().scenarios())
                .map(Scenario::id)
                .doesNotContainAnyElementsOf(LESSONS.stream().map(Lesson::id).toList());
    }
}
