package tailskid.store.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tailskid.testing.Samples.edited;
import static tailskid.testing.Samples.problems;
import static tailskid.testing.Samples.read;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Game;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Order;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Setup;
import tailskid.engine.rules.RuleOption;
import tailskid.session.Table;
import tailskid.store.json.FileException;
import tailskid.store.library.Library;
import tailskid.store.library.ScenarioFile;
import tailskid.testing.Samples;
import tailskid.testing.Stock;

class SaveFileTest {
    @TempDir
    Path folder;

    @Test
    void aSaveMadeAtAnyPointReadsBackTheSame() {
        Setup raid = read(ScenarioFile.KIND, Samples.RAID);
        for (SavedGame whole : List.of(
                Samples.played(raid, 2, 200),
                Samples.played(raid.with(raid.rules().with(RuleOption.INITIATIVE)), Long.MIN_VALUE, 200),
                Samples.played(Library.stock().setup("luke-balloon-buster"), 3, 15))) {
            for (int orders = 0; orders <= whole.record().entries().size(); orders++) {
                SavedGame saved = new SavedGame(whole.record().upTo(orders), whole.seats());

                assertThat(read(SaveFile.KIND, SaveFile.text(saved))).isEqualTo(saved);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {-7_046_029_254_386_353_131L, 1_234_567_890_123_456_789L, 9_007_199_254_740_993L})
    void aLongSeedSurvivesToolsThatRoundNumbersAndAnOldOneNamesTheCause(long seed) {
        SavedGame saved = Samples.played(Stock.VOSS.with(Stock.RULES.with(RuleOption.INITIATIVE)), seed, 8);
        String text = SaveFile.text(saved);
        String bare = edited(text, "\"" + seed + "\"", String.valueOf(seed));

        assertThat(read(SaveFile.KIND, throughDoubles(text))).isEqualTo(saved);
        assertThat(read(SaveFile.KIND, bare)).isEqualTo(saved);
        assertThat(problems(SaveFile.KIND, throughDoubles(bare)))
                .singleElement()
                .asString()
                .contains("record.seed", "has been rounded", "it was \"" + seed + "\"");
    }

    private static String throughDoubles(String json) {
        return Pattern.compile("(?<=: )-?\\d+")
                .matcher(json)
                .replaceAll(number ->
                        String.valueOf(Double.parseDouble(number.group())).replaceFirst("\\.0$", ""));
    }

    @Test
    void aRewordedResultStillLoads() {
        var table = new Table(Samples.raid(3));
        table.give(new Order.Concede(Side.GERMAN)).orThrow();

        String reworded = edited(SaveFile.text(table.saved()), "The Germans conceded.", "The Germans gave up.");

        assertThat(problems(SaveFile.KIND, reworded)).isEmpty();
        assertThat(problems(SaveFile.KIND, edited(reworded, "\"conceded\"", "\"judged\"")))
                .singleElement()
                .asString()
                .contains("does not cause the events");
    }

    @Test
    void aGameFromAnotherRevisionIsCheckedAgainFromItsFirstNewOrder() {
        SavedGame old = read(SaveFile.KIND, underRevisionZero(Samples.raid(6)));
        String playedOn = SaveFile.text(Samples.playedOn(old, 4));

        assertThat(read(SaveFile.KIND, playedOn).record().entries())
                .extracting(GameRecord.Entry::canBeChecked)
                .containsExactly(false, false, false, false, false, false, true, true, true, true);
        assertThat(problems(
                        SaveFile.KIND, playedOn.replaceAll("\"move\": \\{\"speed\": \\d+", "\"move\": {\"speed\": 19")))
                .singleElement()
                .asString()
                .containsPattern("order (7|8|9|10) \\(turn \\d\\) breaks the rules");
    }

    private static String underRevisionZero(SavedGame saved) {
        return SaveFile.text(saved).replace("\"revision\": " + Game.RULES_REVISION, "\"revision\": 0");
    }

    @Test
    void theFirstIllegalOrderIsNamedWithItsLine() {
        String text =
                SaveFile.text(Samples.raid(6)).replaceAll("\"move\": \\{\"speed\": \\d+", "\"move\": {\"speed\": 19");

        assertThat(problems(SaveFile.KIND, text)).singleElement().satisfies(problem -> {
            assertThat(problem.field()).isEqualTo("record.entries[2]");
            assertThat(problem.cause()).startsWith("order 3 (turn 1) breaks the rules");
            assertThat(text.lines().toList().get(problem.line() - 1)).contains("\"speed\": 19");
        });
    }

    @Test
    void anotherRevisionIsTakenOnTrustUnlessItIsNonsense() {
        SavedGame saved = Samples.raid(6);
        String old = underRevisionZero(saved);

        assertThat(read(SaveFile.KIND, old.replaceAll("\"move\": \\{\"speed\": \\d+", "\"move\": {\"speed\": 19"))
                        .record()
                        .game())
                .isEqualTo(saved.record().game());
        assertThat(problems(
                        SaveFile.KIND,
                        edited(old, "\"moved\", \"aircraft\": \"one\"", "\"moved\", \"aircraft\": \"nobody\"")))
                .singleElement()
                .asString()
                .contains("entries[2]", "cannot have happened");
        assertThat(problems(SaveFile.KIND, edited(old, "\"moved\", \"aircraft\": \"one\",", "\"moved\",")))
                .singleElement()
                .asString()
                .contains("entries[2].events[0]", "is missing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "type": "fly"     | "type": "FLY"     | order.type: "FLY" is not a type of order. Did you mean "fly"?
            "type": "fly"     | "type": "loop"    | order.type: "loop" is not a type of order. Use one of: call-time,
            "type": "fly",    | ''                | order.type: is missing
            "type": "moved"   | "type": "movd"    | type: "movd" is not a type of event. Did you mean "moved"?
            "withhold": false | "withhold": "x"   | order.withhold: "x" is not true or false
            "withhold": false | "withhold": false, "x": 1 | order.x: is not a known key
            """)
    void aFaultInAnOrderOrAnEventIsNamed(String clean, String faulty, String message) {
        assertThat(problems(SaveFile.KIND, SaveFile.text(Samples.raid(6)).replace(clean, faulty)))
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void everyAircraftNeedsASeat() {
        SavedGame saved = Samples.raid(0);

        assertThat(problems(
                        SaveFile.KIND,
                        SaveFile.text(
                                new SavedGame(saved.record(), saved.seats().subList(0, 1)))))
                .singleElement()
                .asString()
                .contains("each German aircraft");
    }

    @Test
    void aWriteLeavesOnlyTheFileAndAFailureSaysWhy() throws IOException {
        Path file = folder.resolve("new folder/game.json");
        SaveFile.write(file, Samples.raid(0));
        SaveFile.write(file, Samples.raid(3));

        assertThatThrownBy(() -> SaveFile.write(file.resolve("inside.json"), Samples.raid(0)))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("cannot be written");
        assertThat(SaveFile.read(file)).isEqualTo(Samples.raid(3));
        try (Stream<Path> files = Files.list(file.getParent())) {
            assertThat(files).containsExactly(file);
        }
    }
}
