package tailskid.ui.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import tailskid.engine.map.Hex;

class CameraViewTest {
    private static final Rectangle2D WINDOW = new Rectangle2D(22, 22, 1100, 760);
    private static final Rectangle2D MAP = HexPlane.bounds(PlainBoard.BOARD);

    private final CameraView start =
            new CameraView(MAP, WINDOW, 32, Point2D.ZERO).looking(32, HexPlane.centre(Hex.of("U24")));

    @Test
    void zoomingKeepsThePointUnderThePointer() {
        Point2D pointer = new Point2D(400, 300);
        for (int steps : List.of(-2, -1, 1, 2)) {
            CameraView zoomed = start.zoomed(steps, pointer);
            assertThat(Math.signum(zoomed.radius() - 32)).isEqualTo(Math.signum((double) steps));
            assertThat(zoomed.toView(start.toPlane(pointer)).distance(pointer)).isLessThan(1);
        }
    }

    @Test
    void zoomRunsFromTheWholeMapToRadius72() {
        assertThat(start.zoomed(99, Point2D.ZERO).radius()).isEqualTo(72);
        assertThat(start.zoomed(-99, Point2D.ZERO).visible().contains(MAP)).isTrue();
    }

    @Test
    void panningStopsAHexPastTheEdge() {
        Rectangle2D seen = start.panned(new Point2D(9999, -9999)).visible();
        assertThat(MAP.getMinX() - seen.getMinX()).isCloseTo(HexPlane.WIDTH, within(2.0));
        assertThat(seen.getMaxY() - MAP.getMaxY()).isCloseTo(HexPlane.WIDTH, within(2.0));
    }

    @Test
    void framingWhatIsInViewMovesNothing() {
        assertThat(start.framing(box("U22", "W27"))).isEqualTo(start);
    }

    @Test
    void framingPansOnlyTheWayItMust() {
        CameraView framed = start.framing(box("U36", "U38"));
        assertThat(framed.radius()).isEqualTo(32);
        assertThat(framed.origin().getY()).isEqualTo(start.origin().getY());
        assertThat(framed.visible().getMaxX() - box("U36", "U38").getMaxX()).isBetween(0.0, HexPlane.WIDTH);
    }

    @Test
    void framingShowsAnyHexesAndNeverZoomsInPastTheDefault() {
        Random random = new Random(7);
        List<Hex> hexes = PlainBoard.BOARD.hexes();
        CameraView shot = start;
        for (int trial = 0; trial < 300; trial++) {
            Rectangle2D box = HexPlane.bounds(
                    random.ints(2, 0, hexes.size()).mapToObj(hexes::get).toList());
            shot = shot.framing(box);
            assertThat(shot.visible().contains(box)).as("%s", box).isTrue();
            assertThat(shot.radius()).isLessThanOrEqualTo(32);
        }
        assertThat(start.whole().framing(box("C3", "C4")).radius()).isEqualTo(32);
    }

    @Test
    void theWholeMapStaysInViewWhenTheWindowShrinks() {
        assertThat(start.whole()
                        .resized(new Rectangle2D(22, 22, 500, 400))
                        .visible()
                        .contains(MAP))
                .isTrue();
    }

    private static Rectangle2D box(String first, String second) {
        return HexPlane.bounds(List.of(Hex.of(first), Hex.of(second)));
    }
}
