package tailskid.ui.battle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;
import tailskid.ui.board.Camera;
import tailskid.ui.kit.Parts;

/** Tags at the rim of the map for what is out of view, each with its distance. A click pans there. */
final class Bearings extends Pane {

    private static final double RIM = 26;

    private final Camera camera;
    private final Supplier<List<Bounds>> panels;
    private final Map<Button, Sighting> tags = new LinkedHashMap<>();

    /** Something that a tag can point to. */
    record Sighting(String text, Side side, Hex hex) {}

    Bearings(Camera camera, Supplier<List<Bounds>> panels) {
        this.camera = camera;
        this.panels = panels;
        setPickOnBounds(false);
        camera.addListener(this::requestLayout);
    }

    void show(List<Sighting> sightings) {
        tags.clear();
        for (Sighting sighting : sightings) {
            Button tag = Parts.button(
                    sighting.text(),
                    () -> camera.centreOn(sighting.hex()),
                    "bearing",
                    sighting.side().id());
            tag.setGraphic(Parts.label("→", "arrow"));
            tag.setFocusTraversable(false);
            tags.put(tag, sighting);
        }
        getChildren().setAll(tags.keySet());
    }

    @Override
    protected void layoutChildren() {
        Point2D middle = new Point2D(getWidth() / 2, getHeight() / 2);
        List<Bounds> taken = new ArrayList<>(panels.get());
        tags.forEach((tag, sighting) -> {
            Point2D at = camera.centreOf(sighting.hex());
            tag.setVisible(!getLayoutBounds().contains(at));
            if (tag.isVisible()) {
                Point2D way = at.subtract(middle);
                tag.getGraphic().setRotate(Math.toDegrees(Math.atan2(way.getY(), way.getX())));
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
        double direction = -Math.signum(centre.getY() - middle.getY() + 0.5);
        Bounds box = new BoundingBox(centre.getX() - width / 2, centre.getY() - height / 2, width, height);
        while (taken.stream().anyMatch(box::intersects)) {
            box = new BoundingBox(box.getMinX(), box.getMinY() + direction * 4, width, height);
        }
        return box;
    }
}
