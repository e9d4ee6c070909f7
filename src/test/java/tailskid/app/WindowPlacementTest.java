package tailskid.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.store.settings.Settings;

class WindowPlacementTest extends WindowTestBase {
    @ParameterizedTest
    @CsvSource({
        "1366, 728, 27, 34, 1311, 720",
        "1600, 900, 32, 48, 1536, 864",
        "1920, 1040, 152, 80, 1616, 940",
        "2560, 1400, 256, 170, 2048, 1120"
    })
    void aFirstWindowIsCentredBelowAMenuBar(int across, int down, int x, int y, int width, int height) {
        assertThat(WindowPlacement.centred(new Rectangle2D(0, 30, across, down), 1280, 720))
                .isEqualTo(new Settings.Place(x, y, width, height, false));
    }

    @Test
    void aSizeThatTheToolkitLostIsAskedForAgainButOnlyOnce() {
        settled(() -> interact(() -> stage.setWidth(200)));
        assertThat(onUiThread(stage::getWidth)).isEqualTo(1616);

        settled(() -> interact(() -> stage.setWidth(200)));
        assertThat(onUiThread(stage::getWidth)).isLessThanOrEqualTo(1280);
    }
}
