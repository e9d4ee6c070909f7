package tailskid.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Drawing;
import tailskid.ui.kit.art.Insignia;

/** The texts of the firing positions, each kept readable where the path or the facing picker crosses its hex. */
final class FiringLabels extends Group {
    /** A position next to the picker, and the way it lies from there. */
    private record Neighbour(FiringPosition position, Facing way) {}

    private final Layer<List<FiringPosition>> plain = Layer.ofEach(FiringLabels::crosshair);
    private final Layer<List<FiringPosition>> onPath = Layer.ofEach(FiringLabels::disc);
    private final Layer<List<Neighbour>> byPicker = Layer.ofEach(FiringLabels::pill);

    FiringLabels() {
        getChildren().addAll(plain, onPath, byPicker);
    }

    void show(List<FiringPosition> positions, PlannedPath path, Optional<Hex> picker) {
        List<FiringPosition> open = new ArrayList<>();
        List<FiringPosition> crossed = new ArrayList<>();
        List<Neighbour> neighbours = new ArrayList<>();
        for (FiringPosition position : positions) {
            Hex hex = position.hex();
            if (picker.isEmpty() || picker.get().distanceTo(hex) > 1) {
                (path.hexes().contains(hex) ? crossed : open).add(position);
            } else if (!picker.get().equals(hex)) {
                neighbours.add(new Neighbour(position, picker.get().facingToward(hex)));
            }
        }
        plain.show(open);
        onPath.show(crossed);
        byPicker.show(neighbours);
    }

    private static Group crosshair(FiringPosition position) {
        return Shapes.at(
                new Group(
                        Drawing.at(Insignia.crosshair(18), 0, -8.5),
                        Drawing.text(position.text(), 0, 10.5, "firing-text")),
                position.hex());
    }

    private static Group disc(FiringPosition position) {
        Group label = crosshair(position);
        label.getChildren().add(0, Drawing.disc(0, 0, 22.5, "firing-disc"));
        return label;
    }

    /** At the far side of its hex, beyond the picker's disc. */
    private static Node pill(Neighbour neighbour) {
        Label pill = Parts.label(neighbour.position().text(), "firing-pill");
        pill.translateXProperty().bind(pill.widthProperty().divide(-2));
        pill.translateYProperty().bind(pill.heightProperty().divide(-2));
        Point2D outward = HexPlane.polar(
                neighbour.way().dr() == 0 ? 21 : 14, 60.0 * neighbour.way().hexsides());
        return Shapes.at(
                new Group(pill), HexPlane.centre(neighbour.position().hex()).add(outward));
    }
}
