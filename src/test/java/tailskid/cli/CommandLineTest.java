package tailskid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tailskid.engine.rules.RuleLevel;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Rules;
import tailskid.store.library.UserFolder;
import tailskid.store.save.SaveFile;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class CommandLineTest {
    @TempDir
    Path home;

    record Run(int status, String out, String err) {
        JsonNode json() {
            assertThat(status).as(err).isZero();
            return JsonMapper.shared().readTree(out);
        }
    }

    @Test
    void aCampaignIsSimulatedAndItsSavesAreSound() {
        JsonNode score = run("campaign simulate bloody-april --games 2 --seed 1 --intercept nothing --json --save-dir "
                        + home)
                .json();

        assertThat(score.get("alliedWins").asInt()).isEqualTo(2);
        assertThat(score.get("german").get("meanPoints").asDouble()).isZero();
        assertThat(run("validate " + home.resolve("bloody-april-seed1-0002.json"))
                        .status())
                .isZero();
        assertThat(run("campaign").status()).isEqualTo(Main.BAD_USAGE);
    }

    @ParameterizedTest
    @CsvSource({
        "albatros-d3,T24,E,1500,9,16183,9012",
        "sopwith-camel,T24,NE,1500,10,33474,19679",
        "se5a,T24,SW,1500,6,72476,43335",
        "fe2b,t-24,west,1500,8,4325,1710",
        "sopwith-camel,C3,W,200,5,3884,1059"
    })
    void movesListsEachEndingOnce(
            String type, String hex, String facing, int altitude, int speed, int endings, int steady) {
        JsonNode moves = run("moves " + type + " --from " + hex + " --facing " + facing + " --altitude " + altitude
                        + " --speed " + speed + " --json")
                .json();

        assertThat(moves.size()).isEqualTo(endings);
        assertThat(moves.valueStream()
                        .filter(it -> it.get("steady").asBoolean()
                                && it.get("path").asString().endsWith("FF"))
                        .count())
                .isEqualTo(steady);
        assertThat(moves.get(0).propertyNames())
                .containsExactly("hex", "facing", "altitude", "speed", "steady", "path");
    }

    @Test
    void damageSlowsAnAircraft() {
        JsonNode moves = run("moves fe2b --from T24 --facing E --altitude 500 --speed 8 --damage 8 --json")
                .json();

        assertThat(moves.valueStream().mapToInt(it -> it.get("speed").asInt()).max())
                .hasValue(6);
    }

    @Test
    void oddsAreExact() {
        JsonNode odds = run("odds --gun twin --range 1 --modifier -1 --json").json();

        assertThat(odds.get("hit").asDouble()).isEqualTo(30 / 36.0);
        assertThat(odds.get("meanHits").asDouble()).isEqualTo(84 / 36.0);
        assertThat(odds.get("critical").asDouble()).isEqualTo(1 / 36.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE", "ar-EG"})
    void theLocaleChangesNothing(String tag) {
        List<String> lines = List.of(
                "odds --gun SINGLE --range 2",
                "show NIEUPORT-17",
                "list AIRCRAFT",
                "validate scenarios/luke-balloon-buster.json");
        List<Run> usual = lines.stream().map(this::run).toList();
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag(tag));
            assertThat(lines.stream().map(this::run))
                    .containsExactlyElementsOf(usual)
                    .allMatch(it -> it.status() == 0);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void showGivesAFileThatJoinsTheLibrary() throws IOException {
        Files.createDirectories(home.resolve("aircraft"));
        Files.writeString(
                home.resolve("aircraft/mine.json"),
                run("show se5a --json").out().replace("\"se5a\"", "\"mine\""));
        Files.writeString(home.resolve("aircraft/broken.json"), "");

        Run list = run("list aircraft --json");

        assertThat(list.json().findValuesAsString("id")).contains("se5a", "mine");
        assertThat(list.err()).contains("broken.json", "is empty");
        assertThat(run("show mine").out()).contains("4 to 11", "5,200 m", "1 / 3 / 6", "12 rounds");
        assertThat(run("list scenarios").out()).contains("voss-vs-mccudden", "Luke, balloon buster");
    }

    @Test
    void validateListsTheProblemsOfEveryFile() throws IOException {
        Files.writeString(home.resolve("bad.json"), "{\"format\": 1,\n\"flight\": {\"overdive\": 75}}");

        Run run = run("validate HOME/bad.json aircraft/se5a.json HOME/none.json --json");

        assertThat(run.status()).isEqualTo(1);
        JsonNode problems = JsonMapper.shared().readTree(run.out());
        assertThat(problems.findValuesAsString("field")).containsExactly("flight.overdive", "");
        assertThat(problems.get(0).get("line").asInt()).isEqualTo(2);
        assertThat(problems.get(0).get("remedy").asString()).isEqualTo("Give a multiple of 50 from 0 to 400.");
    }

    @Test
    void aDuelCountsWinsByContestantWhicheverEdgeHeHas() {
        JsonNode score = run("duel albatros-d3 albatros-d3 --games 4 --seed 1 --first random --altitude 800 --json")
                .json();

        assertThat(score.propertyNames()).containsExactly("games", "firstWins", "secondWins", "draws", "meanTurns");
        assertThat(score.get("secondWins").asInt()).isEqualTo(4);
    }

    @Test
    void simulatedGamesDependOnTheSeedAloneAndReplay() throws IOException {
        Files.writeString(home.resolve("house.json"), "{\"format\": 1, \"balloons\": {\"winch\": 400}}");
        String simulate =
                "simulate luke-balloon-buster --games 3 --seed 7 --allied random --german random --option wind --level basic --rules HOME/house.json --json";

        JsonNode score = run(simulate + " --threads 2 --save-dir HOME/out").json();

        assertThat(score).isEqualTo(run(simulate + " --threads 1").json());
        assertThat(score.toString())
                .isEqualTo("{\"games\":3,\"alliedWins\":0,\"germanWins\":3,\"draws\":0,\"meanTurns\":2.0}");
        String save = "out/luke-balloon-buster-seed7-0003.json";
        Rules rules = SaveFile.read(home.resolve(save)).record().setup().rules();
        assertThat(List.of(rules.level(), rules.options())).containsExactly(RuleLevel.BASIC, List.of(RuleOption.WIND));
        JsonNode replay = run("replay HOME/" + save + " --json").json();
        assertThat(replay.get("result").asString()).isEqualTo("german");
        assertThat(replay.get("events").findValuesAsString("type"))
                .contains("guns-hidden", "moved")
                .endsWith("game-ended");
        assertThat(run("replay HOME/" + save).out()).contains("is winched to 400 m", "German victory in turn 2");
    }

    @Test
    void replayKeepsTheSecretsOfAnUnfinishedGame() {
        JsonNode replay =
                run("replay src/test/resources/fixtures/save-1.json --json").json();

        assertThat(replay.get("result").asString()).isEqualTo("unfinished");
        assertThat(replay.findValuesAsString("type"))
                .contains("positions-dug")
                .doesNotContain("guns-hidden", "target-chosen");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | show camel                                                   | Did you mean "sopwith-camel"?
            1 | show scenarios/voss-vs-mccudden.json                         | is a scenario, not an aircraft
            1 | replay HOME/none.json                                        | there is no such file
            1 | replay HOME                                                  | is a folder
            1 | play nowhere                                                 | neither a file nor a scenario
            1 | play src/test/resources/fixtures/save-1.json --option wind    | keeps the rules
            1 | play src/test/resources/fixtures/campaign-save-1.json --level basic | keeps the rules
            1 | odds --gun twin --range 8                                    | from 1 to 7
            1 | moves se5a --from T49 --facing E --altitude 500 --speed 5    | off the map
            1 | moves se5a --from T24 --facing E --altitude 525 --speed 5    | steps of 50
            1 | moves se5a --from T24 --facing E --altitude 500 --speed 0    | from 4 to 11
            1 | moves se5a --from T24 --facing E --altitude 500 --speed 5 --damage 13 | from 0 to 12
            2 | moves se5a --from T24 --facing N --altitude 500 --speed 5    | E, SE, SW, W, NW, NE
            2 | odds --gun twin                                              | --range
            2 | lsit                                                         | Did you mean "list"?
            2 | list ships                                                   | aircraft, scenarios
            2 | simulate voss-vs-mccudden --games 0 --seed 1                 | at least 1
            1 | duel fe2b se5a --games 1 --seed 1 --altitude 4000            | to 3,350 m
            """)
    void aBadRequestGetsOneLineAndAStatus(int status, String line, String cause) {
        Run run = run(line);

        assertThat(run.status()).isEqualTo(status);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).contains(cause);
    }

    @Test
    void helpAndVersionAreThere() {
        assertThat(run("--help").out())
                .contains("play", "list", "show", "validate", "moves", "odds", "simulate", "replay");
        assertThat(run("moves --help").out()).contains("--damage");
        assertThat(run("--version").out()).startsWith("Tailskid ");
    }

    private Run run(String line) {
        return run(home, line);
    }

    static Run run(Path home, String line) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] args = Stream.of(line.split(" "))
                .map(it -> it.replace("HOME", home.toString()))
                .toArray(String[]::new);
        int status = Main.run(() -> new UserFolder(home), new PrintWriter(out), new PrintWriter(err), args);
        return new Run(status, out.toString(), err.toString());
    }
}
