package tailskid.ui.board;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.Polyline;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import tailskid.map.Board;
import tailskid.map.Hex;
import tailskid.ui.theme.Parts;
import tailskid.ui.theme.Theme;

/** The whole of a map at a glance, with no grid, under markers that keep their size however small it is drawn. */
public final class Overview extends Region {

    private static final double MARGIN = 4;
    private static final double CAPTION_GAP = 17;

    private record Pin(Hex hex, Node node) {}

    private final Board board;
    private final Rectangle2D map;
    private final Group ground = new Group();
    private final Map<Polyline, List<Hex>> lines = new LinkedHashMap<>();
    private final List<Pin> markers = new ArrayList<>();
    private final List<Pin> captions = new ArrayList<>();
    private double zoom;

    public Overview(Board board) {
        this.board = board;
        map = HexPlane.bounds(board);
        ground.setManaged(false);
        getChildren().add(ground);
        getStylesheets().add(Theme.sheet("board"));
        Shapes.clipToSize(this);
    }

    /** A line through some hexes, for a style sheet to stroke. */
    public void line(List<Hex> hexes, String... styleClasses) {
        Polyline line = Parts.styled(new Polyline(), styleClasses);
        line.setManaged(false);
        lines.put(line, hexes);
        getChildren().add(line);
    }

    /** Centres a node on a hex, or as near as keeps it in view. */
    public void mark(Hex hex, Node marker) {
        markers.add(new Pin(hex, marker));
        getChildren().add(marker);
    }

    /** Puts a node above or below a hex, clear of the markers and of other captions. */
    public void caption(Hex hex, Node caption) {
        captions.add(new Pin(hex, caption));
        getChildren().add(caption);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return Math.floor(Math.max(0, width) * map.getHeight() / map.getWidth());
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected void layoutChildren() {
        double fitting = getWidth() / map.getWidth();
        if (fitting > 0 && fitting != zoom) {
            zoom = fitting;
            ground.getChildren().setAll(Landscape.of(board, zoom));
            ground.getTransforms().setAll(new Scale(zoom, zoom), new Translate(-map.getMinX(), -map.getMinY()));
            ground.applyCss();
            lines.forEach((line, hexes) -> line.getPoints()
                    .setAll(hexes.stream()
                            .map(this::pointOf)
                            .flatMap(point -> Stream.of(point.getX(), point.getY()))
                            .toList()));
        }
        List<Rectangle2D> taken = new ArrayList<>();
        markers.forEach(pin -> taken.add(put(pin.node(), boxAt(pin, 0))));
        for (Pin pin : captions) {
            Rectangle2D free = IntStream.rangeClosed(2, 12)
                    .flatMap(step -> IntStream.of(step, -step))
                    .mapToObj(step -> boxAt(pin, step * CAPTION_GAP / 2))
                    .filter(box -> taken.stream().noneMatch(box::intersects))
                    .findFirst()
                    .orElseGet(() -> boxAt(pin, CAPTION_GAP));
            taken.add(put(pin.node(), free));
        }
    }

    private Point2D pointOf(Hex hex) {
        return HexPlane.centre(hex).subtract(map.getMinX(), map.getMinY()).multiply(zoom);
    }

    private Rectangle2D boxAt(Pin pin, double drop) {
        pin.node().autosize();
        Bounds size = pin.node().getLayoutBounds();
        Point2D centre = pointOf(pin.hex()).add(0, drop);
        return new Rectangle2D(
                inside(centre.getX(), size.getWidth(), getWidth()),
                inside(centre.getY(), size.getHeight(), getHeight()),
                size.getWidth(),
                size.getHeight());
    }

    private static double inside(double centre, double length, double room) {
        return Math.rint(Math.max(MARGIN, Math.min(room - MARGIN - length, centre - length / 2)));
    }

    private static Rectangle2D put(Node node, Rectangle2D box) {
        node.relocate(box.getMinX(), box.getMinY());
        return box;
    }
}
