package tailskid.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tailskid.store.save.SaveFile;
import tailskid.testing.Stock;

class DropTest extends WindowTestBase {
    private void drop(String text) throws IOException {
        Path file = Files.writeString(home.resolve("dropped é.json"), text);
        interact(() -> window.receive(file));
    }

    private static String rules(int jamOn) {
        return "{format: 1, id: 'mine', name: 'Mine', gunnery: {jamOn: " + jamOn + "}} // as we play it";
    }

    @Test
    void aSaveOrAScenarioOpensAndAnythingElseIsExplained() throws IOException {
        drop("{format: 1, passed: []}");
        assertThat(textOf("#dialog")).contains("is a logbook");

        drop(Files.readString(Path.of("scenarios/dawn-patrol.json")));
        assertThat(textOf("#briefing")).contains("Dawn patrol");

        Path save = Path.of("src/test/resources/fixtures/save-1.json");
        drop(Files.readString(save));
        assertThat(table().battle().scenario())
                .isEqualTo(SaveFile.read(save).record().setup().scenario());
    }

    @Test
    void anImportReplacesNothingUnasked() throws IOException {
        String camel = Files.readString(Path.of("aircraft/sopwith-camel.json"));
        drop(camel);
        assertThat(shows("#replace")).isFalse();
        clickOn("#keep-both");
        drop(camel.replace("\"sopwith-camel\"", "\"sopwith-camel-2\"").replace("Sopwith Camel", "Dromedary"));
        assertThat(Stock.libraryAt(home).aircraft("sopwith-camel-2").name()).isEqualTo("Sopwith Camel");
        clickOn("#replace");
        assertThat(Stock.libraryAt(home).aircraft("sopwith-camel-2").name()).isEqualTo("Dromedary");

        Path stored = home.resolve("rules/mine.json");
        drop(rules(0));
        drop(rules(1));
        assertThat(stored).hasContent(rules(0));
        clickOn("#replace");
        assertThat(stored).hasContent(rules(1));
    }
}
