package tailskid.ui.board;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import tailskid.engine.map.Board;
import tailskid.engine.map.Hex;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Drawing;

/** What frames the map and does not move with it: edge shading, rulers, minimap and legend. */
final class Chrome extends Pane {
    private static final double MARGIN = 11;
    private static final double SHADE = 44;

    private final Camera camera;
    private final Ruler columns;
    private final Ruler rows;
    private final Minimap minimap;
    /** Four strips, because one gradient over the whole view is slow to draw without a graphics card. */
    private final List<Rectangle> shades = Stream.of("north", "south", "west", "east")
            .map(edge -> Parts.styled(new Rectangle(), "edge-shade", edge))
            .toList();

    private final Label shotKey = key("Shot: mean hits, or % to burn a balloon and live", "shot");
    private final HBox legend = Parts.row("map-legend", key("Steady", "steady"), key("In reach", "in-reach"), shotKey);

    Chrome(Board board, Camera camera) {
        this.camera = camera;
        columns = Ruler.ofColumns(board);
        rows = Ruler.ofRows(board);
        minimap = new Minimap(board, camera);
        shades.forEach(shade -> {
            shade.setMouseTransparent(true);
            shade.setManaged(false);
            Bitmaps.keep(shade);
        });
        getChildren().addAll(shades);
        getChildren().addAll(rows, columns, minimap, legend);
        legend.setMouseTransparent(true);
        Bitmaps.keep(legend);
        showLegend(false, false);
        setPickOnBounds(false);
    }

    Minimap minimap() {
        return minimap;
    }

    /** What the minimap and the legend cover. */
    List<Rectangle2D> panels() {
        return Stream.of(minimap, legend)
                .filter(Node::isVisible)
                .map(panel ->
                        new Rectangle2D(panel.getLayoutX(), panel.getLayoutY(), panel.getWidth(), panel.getHeight()))
                .toList();
    }

    void show(CameraView cameraView) {
        columns.show(cameraView);
        rows.show(cameraView);
        minimap.show(cameraView);
    }

    void light(@Nullable Hex hex) {
        columns.light(hex == null ? -1 : hex.column(), camera.cameraView());
        rows.light(hex == null ? -1 : hex.row(), camera.cameraView());
    }

    void showLegend(boolean reach, boolean shots) {
        legend.setVisible(reach);
        Parts.show(shotKey, shots);
    }

    @Override
    protected void layoutChildren() {
        double width = getWidth();
        double height = getHeight();
        columns.resizeRelocate(0, 0, width, Ruler.THICKNESS);
        rows.resizeRelocate(0, 0, Ruler.THICKNESS, height);
        minimap.autosize();
        minimap.relocate(Math.rint(width - minimap.getWidth() - MARGIN), Ruler.THICKNESS + MARGIN);
        legend.autosize();
        legend.relocate(Ruler.THICKNESS + MARGIN, height - legend.getHeight() - MARGIN);
        shade(0, 0, Ruler.THICKNESS, width, SHADE);
        shade(1, 0, height - SHADE, width, SHADE);
        shade(2, Ruler.THICKNESS, 0, SHADE, height);
        shade(3, width - SHADE, 0, SHADE, height);
    }

    private void shade(int index, double x, double y, double width, double height) {
        Rectangle shade = shades.get(index);
        shade.setWidth(width);
        shade.setHeight(height);
        Drawing.at(shade, x, y);
    }

    private static Label key(String text, String styleClass) {
        return new Label(text, Shapes.hexagon(7, "legend-key", styleClass));
    }
}
