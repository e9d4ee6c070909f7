package tailskid.ui.pad;

import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.text.Text;
import tailskid.ui.kit.Parts;

/** A printed box, with room for a figure and a stroke of the pen. Its states say what is drawn in it. */
final class Box extends StackPane {
    private final Text figure = Parts.styled(new Text(), "box-figure");

    Box(String... styleClasses) {
        Parts.styled(this, "box").getStyleClass().addAll(styleClasses);
        getChildren().addAll(figure, Parts.styled(new Region(), "stroke"));
    }

    void print(String text) {
        figure.setText(text);
    }

    Box mark(String state, boolean on) {
        Section.mark(this, state, on);
        return this;
    }
}
