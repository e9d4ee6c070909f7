package tailskid.ui.board;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Drawing;

/** Shapes on the {@link HexPlane}. */
final class Shapes {
    private Shapes() {}

    /** One hexside of one hex. */
    private record Hexside(Hex hex, Facing side) {
        /** The hexside that continues an area's border clockwise. */
        Hexside next(Set<Hex> area) {
            Hex beyond = hex.step(side.turned(1));
            return area.contains(beyond) ? new Hexside(beyond, side.turned(-1)) : new Hexside(hex, side.turned(1));
        }
    }

    /** The border of an area, holes included. It costs far less to draw than each hex of the area. */
    static Path area(Set<Hex> hexes, String... styleClasses) {
        List<PathElement> elements = new ArrayList<>();
        Set<Hexside> traced = new HashSet<>();
        for (Hex hex : hexes) {
            for (Facing side : Facing.ALL) {
                if (!hexes.contains(hex.step(side))) {
                    List<Point2D> loop = new ArrayList<>();
                    for (Hexside at = new Hexside(hex, side); traced.add(at); at = at.next(hexes)) {
                        loop.add(HexPlane.corner(at.hex(), at.side()));
                    }
                    if (!loop.isEmpty()) {
                        elements.addAll(through(loop));
                        elements.add(new ClosePath());
                    }
                }
            }
        }
        return Parts.styled(new Path(elements), styleClasses);
    }

    static List<PathElement> through(List<Point2D> points) {
        List<PathElement> elements = new ArrayList<>();
        for (Point2D point : points) {
            elements.add(
                    elements.isEmpty()
                            ? new MoveTo(point.getX(), point.getY())
                            : new LineTo(point.getX(), point.getY()));
        }
        return elements;
    }

    /** A loop well outside a box. */
    static List<PathElement> around(Rectangle2D box) {
        Point2D far = new Point2D(box.getWidth(), box.getHeight());
        Point2D middle = HexPlane.middle(box);
        return through(List.of(
                middle.add(far),
                middle.add(-far.getX(), far.getY()),
                middle.subtract(far),
                middle.add(far.getX(), -far.getY()),
                middle.add(far)));
    }

    static Path line(List<Point2D> points, String... styleClasses) {
        return Parts.styled(new Path(through(points)), styleClasses);
    }

    /** A hexagon centred on the origin. */
    static Polygon hexagon(double radius, String... styleClasses) {
        Polygon hexagon = new Polygon();
        for (Facing side : Facing.ALL) {
            Point2D corner = HexPlane.corner(Hex.ORIGIN, side).multiply(radius / HexPlane.RADIUS);
            hexagon.getPoints().addAll(corner.getX(), corner.getY());
        }
        return Parts.styled(hexagon, styleClasses);
    }

    static <T extends Node> T at(T node, Point2D point) {
        return Drawing.at(node, point.getX(), point.getY());
    }

    static <T extends Node> T at(T node, Hex hex) {
        return at(node, HexPlane.centre(hex));
    }

    static void scale(Node node, double factor) {
        node.setScaleX(factor);
        node.setScaleY(factor);
    }

    /** Keeps a node between two shares of its full size, whatever the zoom. */
    static <T extends Node> T sized(T node, ObservableDoubleValue zoom, double least, double most) {
        Scale scale = new Scale();
        scale.xProperty()
                .bind(Bindings.min(Bindings.divide(most, zoom), Bindings.max(1, Bindings.divide(least, zoom))));
        scale.yProperty().bind(scale.xProperty());
        node.getTransforms().add(scale);
        return node;
    }

    /** Caches a detailed node as a bitmap for panning, aligned to a whole pixel so that it stays sharp. */
    static void cache(Node node, ObservableDoubleValue zoom) {
        Bitmaps.keep(node);
        node.layoutXProperty().bind(nudge(node.translateXProperty(), zoom));
        node.layoutYProperty().bind(nudge(node.translateYProperty(), zoom));
    }

    private static ObservableDoubleValue nudge(ObservableDoubleValue place, ObservableDoubleValue zoom) {
        return Bindings.createDoubleBinding(
                () -> Math.rint(place.get() * zoom.get()) / zoom.get() - place.get(), place, zoom);
    }

    static <T extends Node> T explained(T node, String tooltip) {
        return tooltip.isEmpty() ? node : Parts.explained(node, tooltip);
    }

    static void clipToSize(Region region) {
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(region.widthProperty());
        clip.heightProperty().bind(region.heightProperty());
        region.setClip(clip);
    }
}
