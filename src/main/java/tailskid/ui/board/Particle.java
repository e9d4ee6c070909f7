package tailskid.ui.board;

import java.util.function.DoubleConsumer;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Drawing;

/** A node that lives for part of an effect. Its move is given the share of that life that has passed. */
record Particle(Node node, double birth, double death, DoubleConsumer move) {
    /** A disc that swells from a third of its radius, drifts and fades. */
    static Particle puff(String styleClass, Point2D place, Point2D drift, double radius, double birth, double death) {
        Node disc = Drawing.disc(0, 0, radius, styleClass);
        return new Particle(disc, birth, death, age -> {
            double eased = 1 - Math.pow(1 - age, 3);
            Shapes.at(disc, place.add(drift.multiply(eased)));
            Shapes.scale(disc, (1 + 2 * eased) / 3);
            disc.setOpacity(1 - age * age);
        });
    }

    /** A short bright line that flies from one point to another. */
    static Particle streak(String styleClass, Point2D from, Point2D to, double length, double birth, double death) {
        Node line = Parts.styled(new Rectangle(-length / 2, -1.4, length, 2.8), "streak", styleClass);
        line.setRotate(HexPlane.bearing(to.subtract(from)));
        return new Particle(line, birth, death, age -> Shapes.at(line, from.interpolate(to, age)));
    }

    void show(double progress) {
        node.setVisible(progress >= birth && progress < death);
        if (node.isVisible()) {
            move.accept((progress - birth) / (death - birth));
        }
    }
}
