package tailskid.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import tailskid.common.Lists;
import tailskid.engine.map.Hex;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.AircraftArt;
import tailskid.ui.kit.art.Badge;
import tailskid.ui.kit.art.Drawing;

/** The markers that help to plot a move in secret: the gun cone, known plots and the enemy's reach. */
final class PlotMarkers {
    private static final double GHOST = 42;
    private static final double LABEL_HEIGHT = 20;

    private PlotMarkers() {}

    static List<Node> cone(List<Hex> hexes) {
        return List.of(Shapes.area(Set.copyOf(hexes), "gun-cone"));
    }

    static Node plot(KnownPlot plot) {
        Point2D end = HexPlane.centre(plot.end().hex());
        List<Point2D> points = plot.path().isEmpty()
                ? List.of()
                : FlightLine.through(plot.path(), plot.end().facing()).upTo(1);
        Node art =
                Parts.styled(AircraftArt.ghost(plot.silhouette(), plot.livery().side(), GHOST), "plotted");
        art.setRotate(AircraftArt.rotation(plot.end().facing()));
        Group ghost = new Group(
                Shapes.hexagon(HexPlane.RADIUS - 3, "plot-hex", "casing"),
                Shapes.hexagon(HexPlane.RADIUS - 3, "plot-hex"),
                art,
                Badge.of(plot.livery(), 11));
        return Badge.wearing(
                plot.livery(),
                new Group(
                        Shapes.line(points, "plot-line", "casing"),
                        Shapes.line(points, "plot-line"),
                        Shapes.at(ghost, end)));
    }

    /** Under each ending, and one below another where several end in a hex. */
    static List<Node> labels(List<KnownPlot> plots, ObservableDoubleValue zoom) {
        List<Node> labels = new ArrayList<>();
        for (KnownPlot plot : plots) {
            Hex hex = plot.end().hex();
            int above = Lists.count(
                    plots.subList(0, labels.size()), it -> it.end().hex().equals(hex));
            Group label = new Group(Drawing.at(plate(plot.label()), 0, 6 + above * (LABEL_HEIGHT + 2)));
            label.setVisible(!plot.label().isEmpty());
            Shapes.sized(Badge.wearing(plot.livery(), label), zoom, 0.9, 1);
            labels.add(Shapes.at(label, HexPlane.centre(hex).add(0, 0.72 * HexPlane.RADIUS)));
        }
        return labels;
    }

    private static Group plate(String words) {
        Text text = Drawing.text(words, 0, 0, "plot-words");
        Rectangle plate = Parts.styled(new Rectangle(0, -LABEL_HEIGHT / 2, 0, LABEL_HEIGHT), "plot-plate");
        plate.widthProperty().bind(text.layoutBoundsProperty().map(bounds -> bounds.getWidth() + 14));
        plate.xProperty().bind(plate.widthProperty().divide(-2));
        return new Group(plate, text);
    }

    /** Each is moved a little its own way, so that borders which coincide lie side by side. */
    static List<Node> reaches(List<EnemyReach> enemies) {
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < enemies.size(); i++) {
            EnemyReach enemy = enemies.get(i);
            Group area = new Group(Shapes.area(enemy.hexes(), "enemy-reach"));
            nodes.add(Shapes.at(Badge.wearing(enemy.livery(), area), HexPlane.polar(2.2, bearing(i, enemies))));
        }
        return nodes;
    }

    /** Each enemy has his own place in a hex, near enough to its middle to show which hex is meant. */
    static List<Node> guesses(List<EnemyReach> enemies) {
        List<Node> nodes = new ArrayList<>();
        for (int i = 0; i < enemies.size(); i++) {
            EnemyReach enemy = enemies.get(i);
            Point2D aside = HexPlane.polar(11, bearing(i, enemies));
            Group dots = new Group();
            enemy.likely()
                    .forEach((hex, share) -> dots.getChildren()
                            .add(Shapes.at(
                                    Drawing.disc(0, 0, 2 + 7 * Math.sqrt(share), "likely-dot"),
                                    HexPlane.centre(hex).add(aside))));
            nodes.add(Badge.wearing(enemy.livery(), dots));
        }
        return nodes;
    }

    private static double bearing(int index, List<EnemyReach> enemies) {
        return -90 + 360.0 * index / enemies.size();
    }
}
