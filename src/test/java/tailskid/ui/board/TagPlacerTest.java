package tailskid.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class TagPlacerTest {
    private static final Rectangle2D BOUNDS = new Rectangle2D(0, 0, 800, 600);
    private static final Point2D MIDDLE = new Point2D(400, 300);

    @Test
    void aTagGoesBelowItsTokenUnlessSomethingIsThere() {
        Rectangle2D free = new TagPlacer(BOUNDS, List.of()).place(MIDDLE, 40, 100, 20);
        assertThat(free.getMinY()).isEqualTo(340);
        assertThat(new TagPlacer(BOUNDS, List.of(free))
                        .place(MIDDLE, 40, 100, 20)
                        .intersects(free))
                .isFalse();
    }

    @Test
    void sixTagsOfOneHexCoverNeitherEachOtherNorTheTokens() {
        List<Rectangle2D> taken = new ArrayList<>(List.of(HexPlane.box(MIDDLE, 62, 62)));
        TagPlacer placer = new TagPlacer(BOUNDS, List.copyOf(taken));
        for (int tag = 0; tag < 6; tag++) {
            Rectangle2D box = placer.place(MIDDLE, 40, 120, 20);
            assertThat(taken).noneMatch(box::intersects);
            taken.add(box);
        }
    }

    @Test
    void aTagInACornerStaysInView() {
        assertThat(BOUNDS.contains(new TagPlacer(BOUNDS, List.of()).place(new Point2D(785, 585), 40, 100, 20)))
                .isTrue();
    }
}
