package tailskid.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.secretOrders;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tailskid.cli.CommandLineTest.Run;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.engine.rules.RuleOption;
import tailskid.store.json.Disk;
import tailskid.store.save.SaveFile;
import tailskid.testing.Play;
import tools.jackson.databind.JsonNode;

class SecretOrdersCommandTest {
    private static final String MOVES =
            "moves albatros-d3 --from T24 --facing E --altitude 1500 --speed 9 --json --round ";

    @TempDir
    Path home;

    private Run run(String command) {
        return CommandLineTest.run(home, command);
    }

    @ParameterizedTest
    @CsvSource({"1,FFFFF,1600", "2,FFFF,1550"})
    void movesListsTheHalfMoveOfARound(int round, String straight, int highest) {
        List<JsonNode> rows = run(MOVES + round).json().valueStream().toList();

        assertThat(rows.get(0).get("altitude").asInt()).isEqualTo(highest);
        assertThat(rows).extracting(row -> row.get("path").asString()).allMatch(path -> path.startsWith("F"));
        assertThat(rows)
                .filteredOn(row ->
                        row.get("altitude").asInt() == 1500 && row.get("speed").asInt() == 9)
                .extracting(row -> row.get("path").asString())
                .contains(straight)
                .doesNotContain(straight + "F");
    }

    @Test
    void aThirdRoundAndASecondSequenceAreRefused() {
        assertThat(run(MOVES + 3).err()).contains("a turn has rounds 1 and 2, not 3");
        assertThat(run("prove dh2 --games 1 --seed 1 --option initiative --option secret-orders")
                        .err())
                .contains("a game has one sequence of play");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "simulate voss-against-six --allied random --german random",
                "duel dh2 se5a --first random --second random",
                "prove fe2b --against dh2 --pilots random"
            })
    void everyGameOfABatchIsPlayedUnderTheOption(String command) throws IOException {
        run(command + " --games 1 --seed 1 --option secret-orders --json --save-dir HOME/saves")
                .json();

        try (Stream<Path> saves = Files.list(home.resolve("saves"))) {
            assertThat(saves.map(file -> SaveFile.read(file).record().setup().rules()))
                    .isNotEmpty()
                    .allMatch(rules -> rules.has(RuleOption.SECRET_ORDERS) && !rules.has(RuleOption.INITIATIVE));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"replay HOME/game.json", "replay HOME/game.json --json"})
    void replayTellsNothingOfALockedPlot(String command) {
        saveWithPlot("FF");
        Run one = run(command);
        saveWithPlot("FR");

        assertThat(one.out()).contains("unfinished");
        assertThat(run(command)).isEqualTo(one);
    }

    @Test
    void aSaveWithTwoSequencesIsRefused() {
        Disk.write(
                home.resolve("game.json"),
                saveWithPlot("FF").replace("\"secret-orders\"", "\"secret-orders\", \"initiative\""));

        assertThat(run("replay HOME/game.json").err()).contains("rules.options: a game has one sequence of play");
    }

    @Test
    void aSaveOfAnotherRevisionIsRefusedIfItsLockedPlotCannotBeFlown() {
        String older = saveWithPlot("FF").replaceAll("\"revision\": ?1", "\"revision\": 2");
        Disk.write(home.resolve("game.json"), older);
        assertThat(run("replay HOME/game.json").status()).isZero();

        Disk.write(home.resolve("game.json"), older.replace("\"FF\"", "\"FFFFF\""));
        assertThat(run("replay HOME/game.json").err()).contains("cannot have happened");
    }

    private String saveWithPlot(String path) {
        Setup setup = secretOrders()
                .german("albatros-d3", "T20 E speed 4")
                .allied("se5a", "K5 E speed 4")
                .setup();
        List<Seat> seats = Lists.mapped(List.of(Side.values()), side -> Seat.person(side.id(), setup.scenario(), side));
        String text =
                SaveFile.text(new SavedGame(Play.of(setup, 1).plot("hans", path).record(), seats));
        Disk.write(home.resolve("game.json"), text);
        return text;
    }
}
