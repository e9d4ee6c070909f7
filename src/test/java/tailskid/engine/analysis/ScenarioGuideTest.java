package tailskid.engine.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.VictoryRule;
import tailskid.store.library.Library;

class ScenarioGuideTest {
    private static String guide() throws IOException {
        return Files.readString(Path.of("docs/scenarios.md"));
    }

    @Test
    void itsPiecesMakeAScenarioThatPlays(@TempDir Path folder) throws IOException {
        String example = Pattern.compile("```json(.*?)```", Pattern.DOTALL)
                .matcher(guide())
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
        Path file = Files.writeString(folder.resolve("two-bridges.json"), example);

        Setup setup = Library.stock().setup(file.toString());
        Playout.Finished game = new Playout(setup, Skill.NOVICE, Skill.NOVICE, 1917).play();

        assertThat(setup.scenario().allied().missions()).singleElement().matches(Mission::hasSecretTarget);
        assertThat(setup.scenario().victory())
                .map(VictoryRule::text)
                .contains(game.result().reason());
    }

    @Test
    void itListsEveryShippedScenario() throws IOException {
        for (Scenario scenario : Library.stock().scenarios()) {
            assertThat(guide())
                    .containsPattern(Pattern.quote("| `" + scenario.id() + "` | " + scenario.name() + " |") + ".*\\| "
                            + scenario.minutes() + " \\|");
        }
    }
}
