package tailskid.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tailskid.cli.Terminal;
import tailskid.engine.analysis.Playout;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Skill;
import tailskid.feature.quick.Dogfight;
import tailskid.feature.quick.Practice;
import tailskid.store.save.SaveFile;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A game that a release saved means the same to every later one. */
class GoldenGamesTest {

    /** What {@code replay --json} said of each game in the release that wrote it, with the events counted. */
    private static final JsonNode REPLAYS = JsonLeaves.read(Path.of("src/test/resources/contract/replays.json"));

    @TempDir
    Path home;

    static List<Path> games() {
        return GoldenFiles.games();
    }

    @Test
    void noGameHasGoneMissing() {
        assertThat(games())
                .map(file -> file.getFileName().toString())
                .containsExactlyInAnyOrderElementsOf(REPLAYS.propertyNames());
    }

    @ParameterizedTest
    @MethodSource("games")
    void replaysAsItDid(Path file) {
        ObjectNode replay =
                (ObjectNode) JsonLeaves.parse(new Terminal(home).output(0, "replay", file.toString(), "--json"));
        replay.put("events", replay.get("events").size()).retain("result", "reason", "turns", "checked", "events");

        assertThat(replay.get("checked").asBoolean()).isTrue();
        assertThat(replay).isEqualTo(REPLAYS.get(file.getFileName().toString()));
    }

    @ParameterizedTest
    @CsvSource({
        "dogfight-unfinished, dogfight",
        "practice-easy-finished, practice-easy",
        "practice-normal-unfinished, practice-normal",
        "practice-hard-finished, practice-hard",
        "roeth-burned, scenario"
    })
    void aGameOfFormat1KnowsWhereItCameFrom(String name, String origin) {
        SavedGame saved = SaveFile.read(games().get(0).resolveSibling(name + ".json"));

        assertThat(saved.origin()).isEqualTo(origin);
        assertThat(Dogfight.of(saved).isPresent()).isEqualTo(origin.equals("dogfight"));
        assertThat(Practice.of(saved).isPresent()).isEqualTo(origin.startsWith("practice"));
    }

    @ParameterizedTest
    @MethodSource("games")
    void losesNothingWhenWrittenAgain(Path file) {
        SavedGame saved = SaveFile.read(file);
        Path copy = home.resolve("copy.json");

        SaveFile.write(copy, saved);

        assertThat(JsonLeaves.lost(file, copy)).isEmpty();
        assertThat(SaveFile.read(copy)).isEqualTo(saved);
    }

    @ParameterizedTest
    @MethodSource("games")
    void playsOnToAResultThatCanBeSaved(Path file) {
        GameRecord old = SaveFile.read(file).record();
        Path copy = home.resolve("copy.json");

        SaveFile.write(
                copy,
                new Playout(old.setup(), Skill.RANDOM, Skill.RANDOM, old.seed())
                        .playOn(old)
                        .save());

        GameRecord finished = SaveFile.read(copy).record();
        assertThat(finished.game().battle().isOver()).isTrue();
        assertThat(finished.events().subList(0, old.events().size())).isEqualTo(old.events());
    }
}
