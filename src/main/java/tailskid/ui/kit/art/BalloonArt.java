package tailskid.ui.kit.art;

import javafx.scene.Group;
import tailskid.engine.aircraft.Side;

/** An observation balloon from above, nose up and centred on the origin. A size is its length in pixels. */
public final class BalloonArt {
    private static final double LENGTH = 100;
    private static final String FINS =
            "M0 10L14 12C30 20 33 40 24 45C16 48 8 42 5 38L0 38L-5 38C-8 42 -16 48 -24 45C-33 40 -30 20 -14 12L0 10Z";
    private static final String RUDDER = "M0 28C7 30 8 52 0 54C-8 52 -7 30 0 28Z";
    private static final String ENVELOPE =
            "M0 -48C16 -48 21 -30 21 -14C21 10 13 38 0 42C-13 38 -21 10 -21 -14C-21 -30 -16 -48 0 -48Z";
    private static final String SEAMS = "M0 -48C-15 -34 -13 18 0 42C13 18 15 -34 0 -48L0 42"
            + "M-18 -31Q0 -35 18 -31M-20 2Q0 6 20 2M-15 21Q0 25 15 21";

    private BalloonArt() {}

    public static Group painted(Side side, double size) {
        Group drawing = new Group(
                Drawing.path(FINS, "lobe"),
                Drawing.path(RUDDER, "lobe"),
                Drawing.path(ENVELOPE, "envelope"),
                Drawing.path(SEAMS, "seams"),
                Drawing.at(Insignia.marking(side, 9.5), 0, -10));
        return Drawing.finish(drawing, size / LENGTH, "balloon");
    }

    public static Group shadow(double size) {
        return flat(size, "cast-shadow");
    }

    /** In one colour, like {@link AircraftArt#icon}. */
    static Group icon(double size) {
        return flat(size, "flat-icon");
    }

    private static Group flat(double size, String styleClass) {
        return Drawing.finish(Drawing.path(FINS + RUDDER + ENVELOPE, styleClass), size / LENGTH);
    }
}
