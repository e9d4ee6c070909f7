package tailskid.ui.board;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Ellipse;
import javafx.scene.shape.Path;
import javafx.scene.shape.Rectangle;
import tailskid.common.Words;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Badge;
import tailskid.ui.kit.art.Drawing;

/** Draws a tag about its centre: a mark on its colour, the height, and a pip for each damage box. */
final class TagPlate {
    private static final double WIDTH = TokenLayout.TAG_WIDTH;
    private static final double HEIGHT = TokenLayout.TAG_HEIGHT;
    private static final double MARK = 21;
    private static final double PIPS_LEFT = -WIDTH / 2 + MARK + 3;
    private static final double PIPS_WIDTH = WIDTH - MARK - 8;
    private static final double PIPS_TOP = 4;
    private static final double PIPS_HEIGHT = 7.5;

    /** Any more boxes would blur together, and are drawn as one bar. */
    private static final int MOST_PIPS = 16;

    private TagPlate() {}

    static Group of(AircraftToken token) {
        Group plate = plate(token.livery().mark(), token.position().altitude(), token.wear());
        plate.pseudoClassStateChanged(PseudoClass.getPseudoClass("active"), token.active());
        return Badge.wearing(token.livery(), plate);
    }

    static Group of(BalloonToken token) {
        Group plate = plate("", token.altitude(), token.wear());
        plate.getChildren().add(Drawing.at(Parts.styled(new Ellipse(5, 9), "tag-balloon"), -(WIDTH - MARK) / 2, 0));
        return Parts.styled(plate, token.side().id(), "moored");
    }

    private static Group plate(String mark, int altitude, Wear wear) {
        Group plate = new Group(
                box(-WIDTH / 2 + 1, -HEIGHT / 2 + 1, WIDTH - 2, HEIGHT - 2, "tag-frame"),
                box(-WIDTH / 2 + MARK, -HEIGHT / 2 + 2.5, WIDTH - MARK - 2.5, HEIGHT - 5, "tag-face"),
                Drawing.text(mark, -(WIDTH - MARK) / 2 + 0.5, 0, "tag-letter", mark.length() > 1 ? "long" : "short"),
                Drawing.text(Words.format("%,d", altitude), (MARK - 2) / 2, -4.5, "tag-height"),
                box(PIPS_LEFT, PIPS_TOP, PIPS_WIDTH, PIPS_HEIGHT, "tag-pips"),
                box(PIPS_LEFT, PIPS_TOP, PIPS_WIDTH * wear.hits() / wear.capacity(), PIPS_HEIGHT, "tag-hits"),
                dividers(wear.capacity()));
        return Parts.styled(plate, "token-tag");
    }

    private static Node dividers(int capacity) {
        Path lines = Parts.styled(new Path(), "tag-dividers");
        for (int pip = 1; capacity <= MOST_PIPS && pip < capacity; pip++) {
            double x = PIPS_LEFT + PIPS_WIDTH * pip / capacity;
            lines.getElements()
                    .addAll(Shapes.through(List.of(new Point2D(x, PIPS_TOP), new Point2D(x, PIPS_TOP + PIPS_HEIGHT))));
        }
        return lines;
    }

    private static Rectangle box(double x, double y, double width, double height, String styleClass) {
        return Parts.styled(new Rectangle(x, y, width, height), styleClass);
    }
}
