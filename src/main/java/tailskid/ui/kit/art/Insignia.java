package tailskid.ui.kit.art;

import javafx.scene.Group;
import javafx.scene.transform.Scale;
import tailskid.engine.aircraft.Side;
import tailskid.ui.kit.Parts;

/** Small emblems, centred on the origin. A size is the width in pixels. */
public final class Insignia {
    private static final double RADIUS = 10;
    private static final String CROSS = "M-1.3 -1.3Q-1.6 -5.5 -4.4 -8.6L4.4 -8.6Q1.6 -5.5 1.3 -1.3"
            + "Q5.5 -1.6 8.6 -4.4L8.6 4.4Q5.5 1.6 1.3 1.3Q1.6 5.5 4.4 8.6L-4.4 8.6Q-1.6 5.5 -1.3 1.3"
            + "Q-5.5 1.6 -8.6 4.4L-8.6 -4.4Q-5.5 -1.6 -1.3 -1.3Z";
    private static final String CROSSHAIR = "M0 -10V-4M0 10V4M-10 0H-4M10 0H4M-7 0A7 7 0 0 1 7 0A7 7 0 0 1 -7 0";

    private Insignia() {}

    /** The Allied roundel or the German cross. */
    public static Group badge(Side side, double size) {
        return Drawing.finish(new Group(marking(side, RADIUS)), size / (2 * RADIUS), "side-badge");
    }

    /** Drawn in {@code -fore}, unless a rule for {@code .crosshair} says otherwise. */
    public static Group crosshair(double size) {
        return Drawing.finish(Drawing.path(CROSSHAIR, "crosshair"), size / (2 * RADIUS));
    }

    static Group marking(Side side, double radius) {
        Group marking = switch (side) {
            case ALLIED ->
                new Group(
                        Drawing.disc(0, 0, RADIUS, "roundel-blue"),
                        Drawing.disc(0, 0, 6.6, "marking-white"),
                        Drawing.disc(0, 0, 3.4, "roundel-red"));
            case GERMAN ->
                new Group(Drawing.path("M-9.6 -9.6H9.6V9.6H-9.6Z", "marking-white"), Drawing.path(CROSS, "iron-cross"));
        };
        marking.getTransforms().add(new Scale(radius / RADIUS, radius / RADIUS));
        return Parts.styled(marking, "marking");
    }
}
