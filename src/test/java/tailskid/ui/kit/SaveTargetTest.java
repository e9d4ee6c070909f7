package tailskid.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveTargetTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "mine, a.json, mine.json",
        "mine., a.json, mine.json",
        "mk 1.5, a.json, mk 1.5.json",
        "mine.JSON, a.json, mine.JSON",
        "pad, a-pad.pdf, pad.pdf",
        "mine.json, a.csv, mine.json.csv"
    })
    void aNameGetsTheExtensionThatWasOffered(String typed, String offered, String written) {
        assertThat(SaveTarget.of(folder.resolve(typed), folder.resolve(offered)))
                .isEqualTo(new SaveTarget(folder.resolve(written), false));
    }

    @Test
    void onlyAFileThatTheDialogNeverSawNeedsAQuestion() throws IOException {
        Path old = Files.createFile(folder.resolve("mine.json"));
        Files.createFile(folder.resolve("mine-2.json"));
        SaveTarget completed = SaveTarget.of(folder.resolve("mine"), old);

        assertThat(SaveTarget.of(old, old).replacesUnasked()).isFalse();
        assertThat(completed).isEqualTo(new SaveTarget(old, true));
        assertThat(completed.spare()).isEqualTo(folder.resolve("mine-3.json"));
    }
}
