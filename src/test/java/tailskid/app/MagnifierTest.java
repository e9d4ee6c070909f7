package tailskid.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Dimension2D;
import javafx.scene.layout.Region;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.testfx.framework.junit5.ApplicationTest;

class MagnifierTest extends ApplicationTest {

    @ParameterizedTest
    @CsvSource({"1920, 1080, 1.5, 1280", "1600, 900, 1.5, 1280", "1280, 720, 1.25, 1280", "1280, 640, 1, 1463"})
    void theContentAlwaysHasTheRoomThatItNeeds(int width, int height, double wanted, int contentWidth) {
        Region content = new Region();
        Magnifier magnifier = new Magnifier(content, new Dimension2D(1280, 720));

        magnifier.enlarge(wanted);
        magnifier.resize(width, height);

        assertThat(content.getWidth()).isEqualTo(contentWidth);
        assertThat(content.getHeight()).isGreaterThanOrEqualTo(720);
    }
}
