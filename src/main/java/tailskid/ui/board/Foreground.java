package tailskid.ui.board;

import java.util.List;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import tailskid.ui.kit.art.Drawing;

/** What an effect lays over the view for a moment: a card along the bottom, or a banner across the top. */
final class Foreground extends Region {
    /** The room that a card is drawn for. It is scaled to the view. */
    private static final double CARD_WIDTH = 880;

    private static final double CARD_HEIGHT = 200;
    private static final double BANNER_HEIGHT = 84;
    private static final double MARGIN = 10;

    private final Group top = new Group();
    private final Group bottom = new Group();
    private final Scale scale = new Scale();

    Foreground() {
        List.of(top, bottom).forEach(stage -> stage.getTransforms().add(scale));
        getChildren().addAll(top, bottom);
        setMouseTransparent(true);
    }

    /** Its origin is the middle of the banner. */
    Group top() {
        return top;
    }

    /** Its origin is the middle of the card. */
    Group bottom() {
        return bottom;
    }

    double bannerRoom() {
        return BANNER_HEIGHT * scale.getX();
    }

    double cardRoom() {
        return (CARD_HEIGHT + MARGIN) * scale.getX();
    }

    @Override
    public void resize(double width, double height) {
        super.resize(width, height);
        double factor = Math.min(1.2, Math.min(width / CARD_WIDTH, height / (3 * CARD_HEIGHT)));
        scale.setX(factor);
        scale.setY(factor);
        double middle = Math.rint((width + Ruler.THICKNESS) / 2);
        Drawing.at(top, middle, Math.rint(Ruler.THICKNESS + bannerRoom() / 2));
        Drawing.at(bottom, middle, Math.rint(height - (CARD_HEIGHT / 2 + MARGIN) * factor));
    }
}
