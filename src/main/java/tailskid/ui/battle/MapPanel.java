package tailskid.ui.battle;

import java.util.List;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tailskid.engine.map.Hex;
import tailskid.ui.board.Camera;
import tailskid.ui.kit.Parts;

/** A small panel of choices over the map. It keeps its corner unless it would hide something that another would not. */
final class MapPanel extends Pane {

    private static final double CLEARANCE = 16;

    private final Camera camera;
    private final VBox sheet = Parts.column("map-panel");
    private List<Hex> keepOff = List.of();
    private boolean opposite;

    MapPanel(Camera camera) {
        this.camera = camera;
        getStyleClass().add("panel-holder");
        getChildren().add(sheet);
        setPickOnBounds(false);
        camera.addListener(this::requestLayout);
    }

    Region sheet() {
        return sheet;
    }

    void show(List<Node> content) {
        sheet.getChildren().setAll(content);
        sheet.setVisible(!content.isEmpty());
    }

    void keepOff(List<Hex> hexes) {
        keepOff = hexes;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double width = sheet.prefWidth(-1);
        double height = sheet.prefHeight(width);
        Insets insets = getInsets();
        Bounds usual = new BoundingBox(insets.getLeft(), insets.getTop(), width, height);
        Bounds other = new BoundingBox(
                getWidth() - insets.getRight() - width, getHeight() - insets.getBottom() - height, width, height);
        // It never moves from under the pointer.
        if (!sheet.isHover()) {
            opposite = hidden(other) < hidden(usual);
        }
        Bounds box = opposite ? other : usual;
        sheet.resizeRelocate(snapPositionX(box.getMinX()), snapPositionY(box.getMinY()), width, height);
    }

    private long hidden(Bounds box) {
        return keepOff.stream()
                .map(camera::centreOf)
                .filter(at ->
                        box.intersects(at.getX() - CLEARANCE, at.getY() - CLEARANCE, 2 * CLEARANCE, 2 * CLEARANCE))
                .count();
    }
}
