package tailskid.ui.board;

import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** The circle that a token fills. */
record Spot(Point2D centre, double radius) {
    Spot scaled(double zoom) {
        return new Spot(centre.multiply(zoom), radius * zoom);
    }

    boolean touches(Rectangle2D box) {
        return HexPlane.nearestIn(box, centre).distance(centre) < radius;
    }
}
