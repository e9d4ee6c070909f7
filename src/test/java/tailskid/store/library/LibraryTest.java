package tailskid.store.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tailskid.testing.Samples.CAMEL;
import static tailskid.testing.Samples.edited;
import static tailskid.testing.Samples.shipped;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Critical;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.aircraft.Rank;
import tailskid.engine.aircraft.Role;
import tailskid.engine.aircraft.Silhouette;
import tailskid.engine.game.Seat;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Mission;
import tailskid.store.json.Disk;
import tailskid.store.json.FileException;
import tailskid.store.json.Json;
import tailskid.store.json.Problem;
import tailskid.store.json.SchemaPart;
import tailskid.store.json.ShippedData;
import tailskid.store.save.SaveFile;
import tailskid.testing.Samples;
import tailskid.testing.Stock;

class LibraryTest {
    @TempDir
    Path home;

    @Test
    void everyShippedFilePassesThePlayersValidator() {
        assertThat(Stream.of(
                                "aircraft",
                                "scenarios",
                                "assets/designs",
                                "assets/maps",
                                "assets/rules",
                                "assets/lessons",
                                "campaigns")
                        .flatMap(folder -> ShippedData.list(folder).stream()))
                .contains(CAMEL, Samples.LUKE, Samples.MAP, ShippedData.STANDARD_RULES)
                .allSatisfy(name ->
                        assertThat(Stock.LIBRARY.validate(Path.of(name))).isEmpty());
    }

    @Test
    void theSchemasKnowEveryWordThatTheGameDoes() {
        SchemaPart scenario = ScenarioFile.KIND.format().schema();
        SchemaPart force = scenario.property("allied");
        SchemaPart rule = scenario.property("victory").items();
        Map.of(
                        Role.class,
                                AircraftFile.KIND
                                        .format()
                                        .schema()
                                        .property("roles")
                                        .items(),
                        Silhouette.class, AircraftFile.KIND.format().schema().property("silhouette"),
                        Mount.class,
                                AircraftFile.KIND
                                        .format()
                                        .schema()
                                        .property("guns")
                                        .items()
                                        .property("mount"),
                        RuleOption.class, scenario.property("options").items(),
                        Rank.class, force.property("aircraft").items().property("rank"),
                        Mission.Kind.class, force.property("missions").items().property("kind"),
                        Condition.Fact.class, rule.property("when").items().property("fact"),
                        Critical.class,
                                RulesFile.KIND
                                        .format()
                                        .schema()
                                        .property("damage")
                                        .property("criticals")
                                        .items(),
                        Seat.ReturnFire.class,
                                SaveFile.KIND
                                        .format()
                                        .schema()
                                        .property("seats")
                                        .items()
                                        .property("returnFire"))
                .forEach((type, shape) -> assertThat(shape.words())
                        .containsExactlyInAnyOrderElementsOf(Stream.of(type.getEnumConstants())
                                .map(Json::word)
                                .toList()));
    }

    @Test
    void aBrokenFileHidesNoOther() {
        Disk.write(home.resolve("aircraft/broken.json"), "{");
        Disk.write(home.resolve("aircraft/copy.json"), shipped(CAMEL));
        Disk.write(home.resolve("aircraft/my plane.JSON"), edited(shipped(CAMEL), "sopwith-camel", "mine"));
        Disk.write(home.resolve("scenarios/raid.json"), edited(Samples.RAID, "fe2b", "mine"));
        Disk.write(home.resolve("rules"), "not a folder");

        Library library = Stock.libraryAt(home);

        assertThat(library.aircraft()).hasSize(Library.stock().aircraft().size() + 1);
        assertThat(library.setup("RAID").types()).extracting(AircraftType::id).containsExactly("dh4", "mine");
        assertThat(library.setup(library.setup("raid").scenario())).isEqualTo(library.setup("raid"));
        assertThat(library.problems())
                .extracting(Problem::toString)
                .satisfiesExactly(
                        it -> assertThat(it).contains("broken.json:1", "cut off"),
                        it -> assertThat(it).contains("copy.json:3", "in the library already"),
                        it -> assertThat(it).contains("in the place of a folder"));
        assertThatThrownBy(() -> library.aircraft("broken")).hasMessageContaining("cut off");
    }

    @Test
    void anUnknownIdGetsASuggestion() {
        assertThatThrownBy(() -> Library.stock().aircraft("sopwith-camle"))
                .isInstanceOf(FileException.class)
                .hasMessageEndingWith("Did you mean \"sopwith-camel\"?");
    }

    @Test
    void aHugeFileIsRefusedUnread() throws IOException {
        Path file = home.resolve("huge.json");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(200 << 20);
        }

        assertThat(Stock.LIBRARY.validate(file)).singleElement().asString().contains("larger than the limit of 8 MB");
    }

    @Test
    void houseRulesThatAScenarioCannotBePlayedByAreRefused() {
        Disk.write(home.resolve("rules/high.json"), "{format: 1, id: 'high', missions: {photoAltitude: 6000}}");
        Library library = Stock.libraryAt(home);

        assertThat(library.withRules(library.setup("voss-vs-mccudden"), "high")
                        .rules()
                        .tables()
                        .missions()
                        .photoAltitude())
                .isEqualTo(6000);
        assertThatThrownBy(() -> library.withRules(Samples.read(ScenarioFile.KIND, Samples.RAID), "high"))
                .hasMessageContaining("does not suit Raid");
    }

    @Test
    void theExamplesInTheDocsAreSound() throws IOException {
        Matcher examples = Pattern.compile("(?s)```json(.*?)```").matcher(Files.readString(Path.of("docs/files.md")));
        Path file = home.resolve("example.json");

        assertThat(examples.results().map(it -> it.group(1)))
                .hasSizeGreaterThan(2)
                .allSatisfy(example -> {
                    Disk.write(file, example);
                    assertThat(Stock.LIBRARY.validate(file)).isEmpty();
                });
    }
}
