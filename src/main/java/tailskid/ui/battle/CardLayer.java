package tailskid.ui.battle;

import java.util.List;
import java.util.function.Supplier;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import org.jspecify.annotations.Nullable;
import tailskid.engine.map.Hex;
import tailskid.ui.board.Camera;
import tailskid.ui.kit.Parts;

/** Holds the odds card on a leader line, wherever it hides least of the path, the target and the panels. */
final class CardLayer extends Pane {

    private static final double MARGIN = 24;
    private static final double PICKER_RADIUS = 56;
    private static final double SEARCH_STEP = 24;

    private final Camera camera;
    private final Supplier<List<Bounds>> panels;
    private final Supplier<List<Bounds>> tags;
    private final Line leader = Parts.styled(new Line(), "leader");
    private final Circle pin = Parts.styled(new Circle(3.5), "pin");
    private @Nullable Region card;
    private Hex anchor = Hex.ORIGIN;
    private List<Hex> keepClear = List.of();
    private List<Hex> betterClear = List.of();

    CardLayer(Camera camera, Supplier<List<Bounds>> panels, Supplier<List<Bounds>> tags) {
        this.tags = tags;
        this.camera = camera;
        this.panels = panels;
        // A click on the card is meant for the hex under it.
        setMouseTransparent(true);
        leader.setManaged(false);
        pin.setManaged(false);
        camera.addListener(this::requestLayout);
    }

    void show(Region newCard, Hex at, List<Hex> essential, List<Hex> useful) {
        card = newCard;
        anchor = at;
        keepClear = essential;
        betterClear = useful;
        getChildren().setAll(leader, newCard, pin);
    }

    void clear() {
        card = null;
        getChildren().clear();
    }

    @Override
    protected void layoutChildren() {
        if (card == null) {
            return;
        }
        double width = card.prefWidth(-1);
        Bounds box = bestPlace(width, card.prefHeight(width));
        card.resizeRelocate(snapPositionX(box.getMinX()), snapPositionY(box.getMinY()), width, box.getHeight());

        Point2D to = camera.centreOf(anchor);
        Point2D from = nearestIn(box, to);
        Point2D end = to.subtract(to.subtract(from)
                .normalize()
                .multiply(Math.min(PICKER_RADIUS * camera.hexRadius() / 32, from.distance(to))));
        pin.setCenterX(from.getX());
        pin.setCenterY(from.getY());
        leader.setStartX(from.getX());
        leader.setStartY(from.getY());
        leader.setEndX(end.getX());
        leader.setEndY(end.getY());
    }

    private Bounds bestPlace(double width, double height) {
        List<Point2D> essential = keepClear.stream().map(camera::centreOf).toList();
        List<Point2D> useful = betterClear.stream().map(camera::centreOf).toList();
        List<Bounds> furniture = panels.get();
        List<Bounds> names = tags.get();
        Point2D at = camera.centreOf(anchor);
        Bounds best = new BoundingBox(MARGIN, MARGIN, width, height);
        double least = Double.MAX_VALUE;
        for (double x = MARGIN; x + width < getWidth(); x += SEARCH_STEP) {
            for (double y = MARGIN; y + height < getHeight(); y += SEARCH_STEP) {
                Bounds box = new BoundingBox(x, y, width, height);
                double gap = nearestIn(box, at).distance(at);
                double cost = gap
                        + 0.1 * Math.abs(box.getCenterY() - at.getY())
                        + (gap < PICKER_RADIUS + MARGIN ? 5_000 : 0)
                        + 600 * hidden(box, essential, 40)
                        + 4_000 * furniture.stream().filter(box::intersects).count()
                        + 90 * names.stream().filter(box::intersects).count()
                        + 45 * hidden(box, useful, 24);
                if (cost < least) {
                    least = cost;
                    best = box;
                }
            }
        }
        return best;
    }

    private static long hidden(Bounds box, List<Point2D> points, double clearance) {
        return points.stream()
                .filter(point -> nearestIn(box, point).distance(point) < clearance)
                .count();
    }

    private static Point2D nearestIn(Bounds box, Point2D point) {
        return new Point2D(
                Math.max(box.getMinX(), Math.min(box.getMaxX(), point.getX())),
                Math.max(box.getMinY(), Math.min(box.getMaxY(), point.getY())));
    }
}
