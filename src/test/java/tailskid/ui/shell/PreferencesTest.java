package tailskid.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.app.WindowPlacement;
import tailskid.store.library.UserFolder;
import tailskid.store.settings.Settings;

class PreferencesTest {
    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path home;

    private Preferences window(Path folder) {
        return new Preferences(new UserFolder(folder), sound -> {}, notices::add);
    }

    @Test
    void twoWindowsKeepEachOthersChanges() {
        Preferences first = window(home);
        Preferences second = window(home);

        first.change(now -> now.withSound(false));
        second.change(now -> now.with(Settings.Pace.FAST));

        assertThat(window(home).now()).isEqualTo(Settings.USUAL.withSound(false).with(Settings.Pace.FAST));
    }

    @Test
    void aDamagedFileIsNamedAndKeptAside() throws IOException {
        Files.writeString(home.resolve("settings.json"), "{\"format\": 1, \"pace\": \"fats\"}");

        window(home).change(now -> now.withSound(false));

        assertThat(notices).singleElement().asString().contains("settings.json:1", "fast");
        assertThat(home.resolve("settings.bak")).content().contains("fats");
    }

    @Test
    void aSettingThatCannotBeSavedStillHolds() throws IOException {
        Preferences preferences = window(Files.createFile(home.resolve("not a folder")));

        preferences.change(now -> now.withSound(false));

        assertThat(preferences.now().sound()).isFalse();
        assertThat(notices).singleElement().asString().contains("will not be remembered");
    }

    @ParameterizedTest
    @CsvSource({
        "100, 50, 100, 50, 1600",
        "2000, 0, 1920, 0, 1366",
        "-5000, 3000, 0, 180, 1600",
        "900, -40, 320, 0, 1600"
    })
    void aWindowComesBackOnAScreenThatExists(int x, int y, int newX, int newY, int width) {
        List<Rectangle2D> screens = List.of(new Rectangle2D(0, 0, 1920, 1080), new Rectangle2D(1920, 0, 1366, 900));

        assertThat(WindowPlacement.onScreen(new Settings.Place(x, y, 1600, 900, false), screens))
                .isEqualTo(new Rectangle2D(newX, newY, width, 900));
    }
}
