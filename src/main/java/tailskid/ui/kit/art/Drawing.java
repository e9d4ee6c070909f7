package tailskid.ui.kit.art;

import javafx.geometry.Bounds;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.text.Text;
import javafx.scene.transform.Scale;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;

/** Drawing helpers that all the artwork shares. */
public final class Drawing {
    /** Room for outlines, whose width is unknown until the style sheet applies. */
    private static final double BLEED = 3;

    private Drawing() {}

    public static SVGPath path(String content, String... styleClasses) {
        SVGPath path = new SVGPath();
        path.setContent(content);
        return Parts.styled(path, styleClasses);
    }

    public static Circle disc(double x, double y, double radius, String... styleClasses) {
        return Parts.styled(new Circle(x, y, radius), styleClasses);
    }

    /** Text that stays centred on a point, whatever font the style sheet gives it. */
    public static Text text(String words, double x, double y, String... styleClasses) {
        Text text = new Text(words);
        text.setTextOrigin(VPos.CENTER);
        text.setTranslateY(y);
        text.translateXProperty().bind(text.layoutBoundsProperty().map(bounds -> x - bounds.getWidth() / 2));
        return Parts.styled(text, styleClasses);
    }

    public static <T extends Node> T at(T node, double x, double y) {
        node.setTranslateX(x);
        node.setTranslateY(y);
        return node;
    }

    /** Scales a drawing and frames it evenly about its origin, so that it turns and is laid out about that point. */
    static Group finish(Node drawing, double scale, String... styleClasses) {
        Bounds bounds = drawing.getBoundsInParent();
        double halfWidth = (Math.max(-bounds.getMinX(), bounds.getMaxX()) + BLEED) * scale;
        double halfHeight = (Math.max(-bounds.getMinY(), bounds.getMaxY()) + BLEED) * scale;
        Rectangle frame = new Rectangle(-halfWidth, -halfHeight, 2 * halfWidth, 2 * halfHeight);
        frame.setFill(null);
        drawing.getTransforms().add(new Scale(scale, scale));
        Group art = new Group(frame, drawing);
        art.getStylesheets().add(Theme.sheet("art"));
        return Parts.styled(art, styleClasses);
    }
}
