package tailskid.ui.board;

import java.util.List;
import java.util.Set;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Scale;
import tailskid.common.Lists;
import tailskid.engine.map.Hex;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Drawing;

/** The hexes that the aids point out. A mark is smaller than its hex, and shrinks to a corner of one that holds anything. */
final class FiringMarks extends Group {
    /** As it is drawn, in pixels. */
    private static final double RADIUS = 26;

    private static final double CORNER_RADIUS = 10;
    private static final Point2D CORNER = new Point2D(-19, -19);

    /** Under this radius in pixels, a mark has room for one line. */
    private static final double TWO_LINES = 24;

    private Drawn drawn = new Drawn(List.of(), Set.of(), 1);

    private record Drawn(List<FiringPosition> positions, Set<Hex> taken, double zoom) {}

    FiringMarks() {
        setMouseTransparent(true);
    }

    void show(List<FiringPosition> positions, Set<Hex> taken, double zoom) {
        Drawn next = new Drawn(positions, taken, zoom);
        if (!next.equals(drawn)) {
            drawn = next;
            getChildren().setAll(Lists.mapped(positions, this::mark));
        }
    }

    /** The circles of the plane that the listed ones fill. */
    List<Spot> spots() {
        return Lists.mapped(Lists.filtered(drawn.positions(), position -> position.number() > 0), this::spot);
    }

    private Spot spot(FiringPosition position) {
        Point2D centre = HexPlane.centre(position.hex());
        double zoom = drawn.zoom();
        return drawn.taken().contains(position.hex())
                ? new Spot(centre.add(CORNER), Math.max(7, CORNER_RADIUS / zoom))
                : new Spot(centre, Math.max(19, Math.min(HexPlane.RADIUS - 3, RADIUS / zoom)));
    }

    private Node mark(FiringPosition position) {
        Spot spot = spot(position);
        boolean roomy = spot.radius() * drawn.zoom() >= TWO_LINES;
        double radius = roomy ? RADIUS : position.number() > 0 ? CORNER_RADIUS + 2 : 16;
        Group mark = new Group(Shapes.hexagon(radius, "firing-hex"));
        if (position.number() == 0) {
            mark.getChildren().add(Drawing.text(position.text(), 0, 0, "firing-text"));
        } else {
            mark.getChildren().add(Drawing.text(String.valueOf(position.number()), 0, roomy ? -8 : 0, "firing-number"));
            mark.getChildren().add(Drawing.text(roomy ? position.text() : "", 0, 9, "firing-text"));
        }
        mark.getTransforms().add(new Scale(spot.radius() / radius, spot.radius() / radius));
        return Shapes.at(Parts.styled(mark, "firing-mark", position.shot() ? "shot" : "vantage"), spot.centre());
    }
}
