package tailskid.ui.kit.art;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import tailskid.session.Livery;
import tailskid.ui.kit.Parts;

/** An aircraft's mark on its colour: round for the Allies and square for the Germans, so that grey tells them apart too. */
public final class Badge {
    private static final double SIZE = 20;

    private Badge() {}

    /** Centred on the origin, so many pixels high. */
    public static Group of(Livery livery, double size) {
        double width = livery.mark().length() > 1 ? 1.3 * SIZE : SIZE;
        Rectangle plate = Parts.styled(new Rectangle(-width / 2, -SIZE / 2, width, SIZE), "badge-plate");
        Group drawing = new Group(plate, Drawing.text(livery.mark(), 0, 0, "badge-letter"));
        drawing.getTransforms().add(new Scale(size / SIZE, size / SIZE));
        return wearing(livery, Parts.styled(new Group(drawing), "mark-badge"));
    }

    /** Gives a node the livery's side as a style class, and the looked-up colours {@code -player} and {@code -on-player}. */
    public static <T extends Node> T wearing(Livery livery, T node) {
        return Parts.styled(node, livery.side().id(), styleOf(livery));
    }

    public static String styleOf(Livery livery) {
        return livery.side().id() + "-" + livery.colour();
    }
}
