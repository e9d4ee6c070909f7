package tailskid.app;

import javafx.geometry.Dimension2D;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/**
 * Enlarges its content, but never so far that the content has less room than it needs. In a window too small for that,
 * as on a scaled laptop screen with a task bar, it shrinks the content rather than cut it off.
 */
public final class Magnifier extends Region {
    /** Scales are whole eighths, at which the map's tiles still meet on whole pixels. */
    private static final double STEPS = 8;

    private static final double LEAST_SCALE = 0.75;

    private final Region content;
    private final Dimension2D least;
    private final Scale scale = new Scale();
    private double wanted = 1;

    public Magnifier(Region content, Dimension2D least) {
        this.content = content;
        this.least = least;
        content.getTransforms().add(scale);
        getChildren().add(content);
        layoutBoundsProperty().addListener((property, old, now) -> fit());
    }

    public void enlarge(double factor) {
        wanted = factor;
        fit();
    }

    /** Sizes the content at once, so that style which depends on its size is right in the next frame. */
    private void fit() {
        double room = Math.min(getWidth() / least.getWidth(), getHeight() / least.getHeight());
        double factor = Math.max(LEAST_SCALE, Math.min(wanted, Math.floor(room * STEPS) / STEPS));
        scale.setX(factor);
        scale.setY(factor);
        content.resize(Math.ceil(getWidth() / factor), Math.ceil(getHeight() / factor));
    }

    @Override
    protected void layoutChildren() {
        fit();
    }
}
