package tailskid.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.paint.Color;
import javafx.scene.shape.Path;
import org.junit.jupiter.api.Test;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;

class HexPlaneTest {
    @Test
    void everyPointOfAHexLeadsBackToIt() {
        for (Hex hex : Hex.of("C3").within(5)) {
            Point2D centre = HexPlane.centre(hex);
            for (Facing side : Facing.ALL) {
                assertThat(HexPlane.hexAt(centre.interpolate(HexPlane.corner(hex, side), 0.98)))
                        .isEqualTo(hex);
            }
        }
    }

    @Test
    void facingsRunClockwiseFromEastWithNorthUp() {
        for (Facing facing : Facing.ALL) {
            Point2D expected = HexPlane.polar(HexPlane.WIDTH, 60.0 * facing.hexsides());
            assertThat(HexPlane.centre(Hex.ORIGIN.step(facing)).distance(expected))
                    .isLessThan(1e-9);
        }
        assertThat(HexPlane.centre(Hex.of("B1")).getY())
                .isLessThan(HexPlane.centre(Hex.of("A1")).getY());
    }

    @Test
    void anAreaCoversItsHexesAndLeavesItsHolesOpen() {
        Hex hole = Hex.of("K10");
        Set<Hex> hexes = new HashSet<>(hole.within(2));
        hexes.remove(hole);
        hexes.add(hole.step(Facing.E, 4));
        Path area = Shapes.area(hexes);
        area.setFill(Color.BLACK);
        for (Hex hex : hole.within(5)) {
            assertThat(area.contains(HexPlane.centre(hex))).as("%s", hex).isEqualTo(hexes.contains(hex));
        }
    }

    @Test
    void aRouteRunsFromCentreToCentreThroughEachOfItsHexes() {
        List<Hex> hexes =
                Stream.of("K10", "K11", "L11", "M11", "M10").map(Hex::of).toList();
        Route route = new Route(hexes);
        assertThat(route.at(0).distance(HexPlane.centre(Hex.of("K10")))).isLessThan(1e-9);
        assertThat(route.at(4).distance(HexPlane.centre(Hex.of("M10")))).isLessThan(1e-9);
        assertThat(route.points().stream().map(HexPlane::hexAt).distinct()).containsExactlyElementsOf(hexes);
    }
}
