package tailskid.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.junit.jupiter.api.Test;
import org.testfx.framework.junit5.ApplicationTest;

class HalvingTest extends ApplicationTest {
    @Test
    void eachPixelIsTheMeanOfFourAndAnOddEdgeIsKept() {
        int[] pixels = {
            0xFFFF0000, 0xFFFF4000, 0xFF000010,
            0xFFFF0008, 0xFFFF0000, 0xFF000030,
            0xFF200000, 0xFF400000, 0xFF123456
        };
        WritableImage image = new WritableImage(3, 3);
        image.getPixelWriter().setPixels(0, 0, 3, 3, PixelFormat.getIntArgbInstance(), pixels, 0, 3);

        Image half = Halving.of(image);

        int[] halved = new int[4];
        half.getPixelReader().getPixels(0, 0, 2, 2, PixelFormat.getIntArgbInstance(), halved, 0, 2);
        assertThat(halved).containsExactly(0xFFFF1002, 0xFF000020, 0xFF300000, 0xFF123456);
    }
}
