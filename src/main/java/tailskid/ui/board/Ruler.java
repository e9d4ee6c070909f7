package tailskid.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import tailskid.engine.map.Board;
import tailskid.engine.map.Hex;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Drawing;

/** A paper strip along the top or the left of the view that names the columns or the rows. */
final class Ruler extends Pane {
    static final double THICKNESS = 22;
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");

    private final boolean horizontal;
    private final List<Text> labels = new ArrayList<>();
    private final Rectangle light;
    private int lit = -1;

    private Ruler(boolean horizontal, int count, IntFunction<String> name) {
        this.horizontal = horizontal;
        light = Parts.styled(
                horizontal
                        ? new Rectangle(-13, -THICKNESS / 2, 26, THICKNESS)
                        : new Rectangle(-THICKNESS / 2, -10, THICKNESS, 20),
                "ruler-light");
        IntStream.range(0, count).forEach(index -> labels.add(Drawing.text(name.apply(index), 0, 0, "ruler-label")));
        getChildren().add(light);
        getChildren().addAll(labels);
        getChildren().forEach(child -> child.setManaged(false));
        getStyleClass().addAll("ruler", horizontal ? "columns" : "rows");
    }

    static Ruler ofColumns(Board board) {
        return new Ruler(true, board.columns(), column -> String.valueOf(column + 1));
    }

    static Ruler ofRows(Board board) {
        return new Ruler(false, board.rows(), Hex::rowLabel);
    }

    /** Lights a row or a column; one that is not on the map lights nothing. */
    void light(int index, CameraView cameraView) {
        lit = index;
        show(cameraView);
    }

    void show(CameraView cameraView) {
        double pitch = (horizontal ? HexPlane.WIDTH : HexPlane.ROW_HEIGHT) * cameraView.zoom();
        int every = (int) Math.ceil((horizontal ? 20 : 15) / pitch);
        double end =
                horizontal ? cameraView.window().getMaxX() : cameraView.window().getMaxY();
        light.setVisible(false);
        for (int index = 0; index < labels.size(); index++) {
            double place = Math.rint(
                    horizontal
                            ? cameraView.origin().getX() + index * pitch
                            : cameraView.origin().getY() - index * pitch);
            boolean inView = place > THICKNESS + 4 && place < end;
            boolean crowdedOut = index % every != 0 || (lit >= 0 && Math.abs(index - lit) < every);
            Text label = labels.get(index);
            label.setVisible(inView && (index == lit || !crowdedOut));
            label.pseudoClassStateChanged(LIT, index == lit);
            put(label, place);
            if (index == lit) {
                light.setVisible(inView);
                put(light, place);
            }
        }
    }

    private void put(Node node, double place) {
        node.setLayoutX(horizontal ? place : THICKNESS / 2);
        node.setLayoutY(horizontal ? THICKNESS / 2 : place);
    }
}
