package tailskid.ui.battle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import tailskid.engine.map.Hex;
import tailskid.session.Livery;
import tailskid.ui.board.BoardView;
import tailskid.ui.board.Camera;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Badge;

/** Tags at the rim of the map for what is out of view, each with its distance. A click pans there. */
final class Bearings extends Pane {

    private static final double RIM = 26;
    private static final double SLIDE = 6;

    private final BoardView board;
    private final Camera camera;
    private final Map<Button, Sighting> tags = new LinkedHashMap<>();

    private List<Sighting> shown = List.of();

    /** Something that a tag can point to. Only an aircraft has a livery. */
    record Sighting(String text, @Nullable Livery livery, Hex hex) {}

    Bearings(BoardView board) {
        this.board = board;
        this.camera = board.camera();
        setPickOnBounds(false);
        camera.addListener(this::requestLayout);
    }

    void show(List<Sighting> sightings) {
        requestLayout();
        if (sightings.equals(shown)) {
            return;
        }
        shown = sightings;
        tags.clear();
        for (Sighting sighting : sightings) {
            Button tag = Parts.button(sighting.text(), () -> camera.centreOn(sighting.hex()), "bearing");
            HBox graphic = Parts.row("pointer-and-badge", Parts.label("→", "arrow"));
            Optional.ofNullable(sighting.livery())
                    .ifPresent(livery -> graphic.getChildren().add(Badge.of(livery, 18)));
            tag.setGraphic(graphic);
            tag.setFocusTraversable(false);
            tags.put(tag, sighting);
        }
        getChildren().setAll(tags.keySet());
    }

    @Override
    protected void layoutChildren() {
        Point2D middle = new Point2D(getWidth() / 2, getHeight() / 2);
        List<Bounds> taken = new ArrayList<>(board.boundsInPlay());
        tags.forEach((tag, sighting) -> {
            Point2D at = camera.centreOf(sighting.hex());
            tag.setVisible(!camera.shows(sighting.hex()));
            if (tag.isVisible()) {
                Point2D way = at.subtract(middle);
                ((HBox) tag.getGraphic())
                        .getChildren()
                        .get(0)
                        .setRotate(Math.toDegrees(Math.atan2(way.getY(), way.getX())));
                Bounds box = freePlace(middle, way, tag.prefWidth(-1), tag.prefHeight(-1), taken);
                tag.resizeRelocate(
                        snapPositionX(box.getMinX()), snapPositionY(box.getMinY()), box.getWidth(), box.getHeight());
                taken.add(box);
            }
        });
    }

    /** Where the line of sight leaves the view, or as near as there is room along that side. */
    private Bounds freePlace(Point2D middle, Point2D way, double width, double height, List<Bounds> taken) {
        double across = (middle.getX() - RIM - width / 2) / Math.abs(way.getX());
        double down = (middle.getY() - RIM - height / 2) / Math.abs(way.getY());
        Point2D centre = middle.add(way.multiply(Math.min(across, down)));
        Point2D along = across < down ? new Point2D(0, SLIDE) : new Point2D(SLIDE, 0);
        Bounds inside = new BoundingBox(RIM - 1, RIM - 1, getWidth() - 2 * RIM + 2, getHeight() - 2 * RIM + 2);
        return IntStream.range(0, (int) (getWidth() / SLIDE))
                .flatMap(steps -> IntStream.of(steps, -steps))
                .mapToObj(steps -> box(centre.add(along.multiply(steps)), width, height))
                .filter(box -> inside.contains(box) && taken.stream().noneMatch(box::intersects))
                .findFirst()
                .orElseGet(() -> box(centre, width, height));
    }

    private static Bounds box(Point2D centre, double width, double height) {
        return new BoundingBox(centre.getX() - width / 2, centre.getY() - height / 2, width, height);
    }
}
