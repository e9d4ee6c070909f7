package tailskid.ui.cockpit;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import tailskid.ui.kit.Parts;

/** One upright strip of the ladder, whose children keep to their altitudes whatever its height. */
class Strip extends Pane {
    private final List<Runnable> placements = new ArrayList<>();
    private Span span = Span.GROUND;

    Strip(String styleClass) {
        Parts.styled(this, styleClass);
        setMouseTransparent(true);
    }

    /** Empties the strip, to show this stretch of sky. */
    void reset(Span newSpan) {
        span = newSpan;
        placements.clear();
        getChildren().clear();
    }

    /** Adds a node that fills the strip between two altitudes. */
    final void stretch(Region node, int low, int high) {
        getChildren().add(node);
        placements.add(() -> node.resizeRelocate(0, yOf(high), getWidth(), yOf(low) - yOf(high)));
    }

    /** Adds a node that is centred on an altitude. */
    final void pin(Region node, int altitude, HPos across) {
        getChildren().add(node);
        placements.add(
                () -> layoutInArea(node, 0, yOf(altitude), getWidth(), 0, 0, null, true, false, across, VPos.CENTER));
        node.setMinHeight(USE_PREF_SIZE);
    }

    final double yOf(int altitude) {
        return snapPositionY(span.depthOf(altitude) * getHeight());
    }

    final Span span() {
        return span;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        placements.forEach(Runnable::run);
    }
}
