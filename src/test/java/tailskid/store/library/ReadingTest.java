package tailskid.store.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tailskid.testing.Samples.CAMEL;
import static tailskid.testing.Samples.edited;
import static tailskid.testing.Samples.problems;
import static tailskid.testing.Samples.read;
import static tailskid.testing.Samples.shipped;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.rules.RuleTables;
import tailskid.store.json.FileException;
import tailskid.store.json.Problem;
import tailskid.store.json.ShippedData;
import tailskid.testing.Samples;
import tailskid.testing.Stock;

/** Files as people really write them. */
class ReadingTest {
    private final String camel = shipped(CAMEL);
    private final AircraftType stock = Library.stock().aircraft("sopwith-camel");

    @ParameterizedTest
    @CsvSource({
        "UTF-8,true",
        "UTF-16LE,true",
        "UTF-16BE,true",
        "UTF-16LE,false",
        "UTF-16BE,false",
        "UTF-32LE,true",
        "windows-1252,false"
    })
    void anyEncodingReadsTheSame(String charset, boolean marked) {
        String text = (marked ? "\uFEFF" : "")
                + edited(camel, "Sopwith Camel", "Bébé’s Camel").replace("\n", "\r\n");

        assertThat(read(AircraftFile.KIND, text.getBytes(Charset.forName(charset)))
                        .name())
                .isEqualTo("Bébé’s Camel");
    }

    @Test
    void aWesternFileIsNeverTakenForACentralEuropeanOne(@TempDir Path folder) throws IOException {
        for (String shipped : List.of("aircraft", "assets/maps", "assets/rules", "scenarios", "campaigns")) {
            for (String name : ShippedData.list(shipped)) {
                String text = edited(shipped(name), "\"name\": \"", "\"name\": \"Sørensen à Liège ");
                Path file = Files.write(folder.resolve("file.json"), text.getBytes(Charset.forName("windows-1252")));

                assertThat(Stock.LIBRARY.read(file).value().toString()).as(name).contains("Sørensen à Liège");
            }
        }
    }

    @Test
    void bytesThatAreNoTextAreRefused() {
        assertThatThrownBy(() -> read(AircraftFile.KIND, new byte[] {(byte) 0x81, (byte) 0xFF, 3}))
                .isInstanceOf(FileException.class)
                .hasMessageContaining("is not JSON");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "allied"        | " Allied "
            "biplane"       | "BIPLANE"
            "sopwith-camel" | "Sopwith-Camel"
            "twin"          | "ｔｗｉｎ"
            5800            | "5800"
            5800            | 5800.0
            5800            | 5.8e3
            5800,           | 5800, /* metres */ // high
            [1, 3, 6]       | [1, 3, 6,]
            "maxSpeed"      | max_speed
            "twin"          | 'twin'
            ["scout"]       | "scout"
            "year"          | "crew": null, "year"
            "format": 1     | "$schema": "aircraft.schema.json", "Format": "1"
            """)
    void looseSpellingReadsTheSame(String clean, String loose) {
        assertThat(read(AircraftFile.KIND, edited(camel, clean, loose))).isEqualTo(stock);
    }

    @Test
    void hexesAndFacingsMayBeSpeltAnyWay() {
        String voss =
                edited(edited(shipped("scenarios/voss-vs-mccudden.json"), "KK35", "kk-35"), "\"SE\"", "\"south-east\"");

        assertThat(read(ScenarioFile.KIND, voss)).isEqualTo(Library.stock().setup("voss-vs-mccudden"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "maxSpeed"      | "maxSpede"              | :6: maxSpede: is not a known key. Did you mean "maxSpeed"?
            "year"          | "colour"                | :11: colour: is not a known key. Remove it
            "year": 1917    | "Ceiling": 100          | :11: Ceiling: is given twice, first on line 7
            "maxSpeed": 10  | "maxSpeed": 9.5         | :6: maxSpeed: 9.5 is not a whole number. Give a whole number from 1 to 20.
            "maxSpeed": 10  | "maxSpeed": 2000000     | :6: maxSpeed: 2000000 is too high
            "maxSpeed": 10  | "maxSpeed": 4294967306  | :6: maxSpeed: 4294967306 is too high
            "maxSpeed": 10  | "maxSpeed": 1e999999999 | :6: maxSpeed: "1e999999999" is not a whole number
            5800            | NaN                     | :7: ceiling: "NaN" is not a whole number
            5800            | \u00a05800              | no-break spaces
            5800            | "5,800"                 | :7: ceiling: "5,800" is not a whole number
            "maxClimb": 250 | "maxClimb": 275         | :7: maxClimb: 275 is not a multiple of 50
            "minSpeed": 3   | "minSpeed": 11          | :6: minSpeed: 11 is above maxSpeed, 10
            "diveSpeed": 8  | "diveSpeed": 11         | :6: diveSpeed: 11 is above maxSpeed, 10
            "diveSpeed": 8  | "diveSpeed": 2          | :6: minSpeed: 3 is above diveSpeed, 2
            [1, 3, 6]       | [1, 3]                  | :9: maneuver.left: has too few entries. Give a list of 3.
            [1, 3, 6]       | [1, 3, 6, 9]            | :9: maneuver.left: has more than 3 entries
            [1, 3, 6]       | [3, 1, 6]               | :9: maneuver.left: makes a sharper turn cheaper
            "twin"          | "twinn"                 | :10: guns[0].type: "twinn" is not allowed. Did you mean "twin"?
            , "ammo": 12    | ``                      | :10: guns[0].ammo: is missing
            "sopwith-camel" | "../../camel"           | :3: id: "../../camel" is not allowed. Use letters
            "Sopwith Camel" | " "                     | :4: name: is blank. Put some text between the quotes.
            "Sopwith Camel" | ""                      | :4: name: is empty. Put some text between the quotes.
            "Sopwith Camel" | null                    | name: is missing. Add "name": "…". Put some text
            "sopwith-camel" | ""                      | :3: id: is empty. Use letters
            "sopwith-camel" | null                    | id: is missing. Add "id": "…". Use letters
            "Sopwith Camel" | "Camel\\n"              | :4: name: "Camel?" is not allowed
            "allied",       | "allied"                | :6: side: is not valid JSON here. Put a comma
            "allied"        | “allied”                | Use straight quotes
            "format": 1,    | ``                      | :1: format: is missing
            "format": 1,    | "format": 2, "jets": 2, | :2: format: is 2, but this version of Tailskid reads format 1
            """)
    void aFaultIsOneProblemWithItsLineFieldAndRemedy(String clean, String faulty, String message) {
        assertThat(problems(AircraftFile.KIND, edited(camel, clean, faulty)))
                .singleElement()
                .asString()
                .startsWith("file.json:")
                .contains(message);
    }

    @Test
    void allProblemsComeAtOnceInOrderOfLine() {
        String text = edited(
                edited(edited(camel, "\"year\"", "\"yaer\""), "250", "260"), "\"minSpeed\": 3", "\"minSpeed\": 12");

        assertThat(problems(AircraftFile.KIND, text))
                .extracting(Problem::field)
                .containsExactly("minSpeed", "maxClimb", "yaer");
    }

    @Test
    void whatIsNotOneWholeObjectIsRefused() {
        Map.of(
                        " // nothing\n",
                        "is empty",
                        camel.substring(0, 200),
                        "cut off",
                        "```json\n" + camel + "```",
                        "Markdown code fence",
                        "[]",
                        "not a JSON object",
                        "PK\3\4",
                        "not JSON",
                        camel + camel,
                        "after its closing",
                        "{\"a\":" + "[".repeat(200_000),
                        "limits",
                        "{\"a\":[" + "0,".repeat(700_000) + "]}",
                        "limits")
                .forEach((text, cause) -> assertThat(problems(AircraftFile.KIND, text))
                        .singleElement()
                        .asString()
                        .contains(cause));
    }

    @Test
    void theWrongKindIsNamed() {
        assertThat(problems(ScenarioFile.KIND, camel))
                .singleElement()
                .asString()
                .contains("is an aircraft, not a scenario");
    }

    @Test
    void aFloodOfProblemsIsCutShort() {
        String keys =
                IntStream.range(0, 5000).mapToObj(i -> "\"k" + i + "\": 0,").collect(Collectors.joining());

        assertThat(problems(AircraftFile.KIND, edited(camel, "{", "{" + keys)))
                .hasSize(101)
                .last()
                .asString()
                .contains("more problems");
    }

    @Test
    void houseRulesNeedOnlyWhatTheyChange() {
        RuleTables standard = Library.stock().standardTables();

        RuleTables house = read(RulesFile.KIND, "{\"format\": 1, \"groundGuns\": {\"aa\": {\"reach\": 3}}}");

        assertThat(house.name()).isEqualTo("House rules");
        assertThat(house.groundGuns().aa()).isEqualTo(new RuleTables.Cover(3, 2000));
        assertThat(house)
                .usingRecursiveComparison()
                .ignoringFields("id", "name", "groundGuns.aa.reach")
                .isEqualTo(standard);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            S5 S6 S7     | S5 S7       | germanTrench[6]: the line is broken between S5 and S7
            S47 S48      | S47         | germanTrench: does not cross the whole map
            V19 V20 V21  | V19 U20 T19 S20 T20 U21 V21 | alliedTrench: S20 is not north of the German trench
            K17 NN21     | K17 NN51    | scenery.bridges[1]: NN51 is off the map
            front.jpg    | back.jpg    | does not ship with the game
            """)
    void aMapMustHoldTogether(String clean, String faulty, String message) {
        assertThat(problems(MapFile.KIND, edited(shipped(Samples.MAP), clean, faulty)))
                .singleElement()
                .asString()
                .contains(message);
    }
}
