package tailskid.feature.workshop.ui;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import tailskid.ui.kit.Parts;

/** A bar cut into coloured shares. */
final class Shares extends Pane {
    private final List<Region> parts;
    private List<Double> shares = List.of();

    /** A part for each style class. */
    Shares(List<String> styleClasses) {
        parts = styleClasses.stream()
                .<Region>map(style -> Parts.styled(new StackPane(), "portion", style))
                .toList();
        getChildren().addAll(parts);
        getStyleClass().add("portions");
    }

    /** The shares add up to 1 at most. */
    void show(List<Double> ofWhole) {
        shares = ofWhole;
        requestLayout();
    }

    /** Words in a part, which show only while they fit. */
    Label label(int part) {
        Label label = Parts.label("");
        label.setMinWidth(USE_PREF_SIZE);
        label.visibleProperty()
                .bind(parts.get(part)
                        .widthProperty()
                        .greaterThan(label.widthProperty().add(4)));
        ((StackPane) parts.get(part)).getChildren().add(label);
        return label;
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double before = 0;
        for (int i = 0; i < shares.size(); i++) {
            double left = snapPositionX(before * getWidth());
            before += shares.get(i);
            parts.get(i).resizeRelocate(left, 0, snapPositionX(before * getWidth()) - left, getHeight());
        }
    }
}
