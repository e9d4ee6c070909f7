package tailskid.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.DoubleStream;
import javafx.event.EventType;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.common.OperatingSystem;

class WheelTest {
    private final Wheel mac = new Wheel(OperatingSystem.MAC);

    @ParameterizedTest
    @CsvSource({"LINUX, 40, 40, 1", "WINDOWS, 26.6666, 40, 1.5", "MAC, 1, 10, 2", "MAC, 90, 10, 2"})
    void aNotchIsOneStep(OperatingSystem system, double pixels, double multiplier, double scale) {
        Wheel wheel = new Wheel(system);

        assertThat(wheel.step(scroll(ScrollEvent.SCROLL, pixels, multiplier, false), scale))
                .isEqualTo(1);
        assertThat(wheel.step(scroll(ScrollEvent.SCROLL, -pixels, multiplier, false), scale))
                .isEqualTo(-1);
    }

    @Test
    void partsOfANotchAddUpUntilTheyTurnBack() {
        assertThat(steps(new Wheel(OperatingSystem.WINDOWS), 40, false, 20, 20, 20, -20, -20))
                .containsExactly(0, 1, 0, 0, -1);
    }

    @Test
    void aTrackpadStepsWithTheFingersAndNotAfterThem() {
        mac.step(scroll(ScrollEvent.SCROLL_STARTED, 0, 10, false), 2);
        assertThat(steps(mac, 10, false, 15, 15, 15, 15)).containsExactly(0, 0, 1, 0);
        mac.step(scroll(ScrollEvent.SCROLL_FINISHED, 0, 10, false), 2);

        assertThat(steps(mac, 10, true, 200, 150, 100, 50)).containsOnly(0);
        assertThat(steps(mac, 10, false, 1)).as("the wheel again").containsExactly(1);
    }

    @Test
    void aPinchStepsAsItWidensAndNarrows() {
        assertThat(DoubleStream.of(1.1, 1.1, 0.9, 0.9).mapToObj(factor -> mac.step(pinch(factor, false))))
                .containsExactly(0, 1, 0, -1);
        assertThat(mac.step(pinch(2, true))).isZero();
    }

    private static List<Integer> steps(Wheel wheel, double multiplier, boolean inertia, double... pixels) {
        return DoubleStream.of(pixels)
                .mapToObj(each -> wheel.step(scroll(ScrollEvent.SCROLL, each, multiplier, inertia), 1))
                .toList();
    }

    private static ZoomEvent pinch(double factor, boolean inertia) {
        return new ZoomEvent(ZoomEvent.ZOOM, 0, 0, 0, 0, false, false, false, false, false, inertia, factor, 1, null);
    }

    private static ScrollEvent scroll(EventType<ScrollEvent> type, double pixels, double multiplier, boolean inertia) {
        return new ScrollEvent(
                type,
                0,
                0,
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                inertia,
                0,
                pixels,
                0,
                0,
                multiplier,
                multiplier,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null);
    }
}
