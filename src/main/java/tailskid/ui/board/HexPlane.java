package tailskid.ui.board;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import tailskid.engine.map.Board;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;

/** The plane that the map is drawn on: pixels at the default zoom, with the south-west hex at the origin. */
final class HexPlane {
    static final double RADIUS = 32;
    static final double WIDTH = Math.sqrt(3) * RADIUS;
    static final double ROW_HEIGHT = 1.5 * RADIUS;

    private HexPlane() {}

    static Point2D centre(Hex hex) {
        return new Point2D(WIDTH * (hex.q() + hex.r() / 2.0), -ROW_HEIGHT * hex.r());
    }

    static Hex hexAt(Point2D point) {
        int r = (int) Math.round(-point.getY() / ROW_HEIGHT);
        Hex near = new Hex((int) Math.round(point.getX() / WIDTH - r / 2.0), r);
        return Collections.min(
                near.within(1), Comparator.comparingDouble(hex -> centre(hex).distance(point)));
    }

    /** The corner at which a hexside begins, going clockwise. */
    static Point2D corner(Hex hex, Facing side) {
        return centre(hex).add(polar(RADIUS, 60.0 * side.hexsides() - 30));
    }

    /** The point at a distance from the origin and an angle in degrees clockwise from east. */
    static Point2D polar(double distance, double degrees) {
        double angle = Math.toRadians(degrees);
        return new Point2D(distance * Math.cos(angle), distance * Math.sin(angle));
    }

    /** The angle of a vector in degrees clockwise from east. */
    static double bearing(Point2D vector) {
        return Math.toDegrees(Math.atan2(vector.getY(), vector.getX()));
    }

    static Rectangle2D bounds(Board board) {
        double rise = ROW_HEIGHT * (board.rows() - 1);
        return new Rectangle2D(-WIDTH / 2, -rise - RADIUS, WIDTH * (board.columns() + 0.5), rise + 2 * RADIUS);
    }

    /** The box round one or more hexes. */
    static Rectangle2D bounds(Collection<Hex> hexes) {
        DoubleSummaryStatistics xs =
                hexes.stream().mapToDouble(hex -> centre(hex).getX()).summaryStatistics();
        DoubleSummaryStatistics ys =
                hexes.stream().mapToDouble(hex -> centre(hex).getY()).summaryStatistics();
        return new Rectangle2D(
                xs.getMin() - WIDTH / 2,
                ys.getMin() - RADIUS,
                xs.getMax() - xs.getMin() + WIDTH,
                ys.getMax() - ys.getMin() + 2 * RADIUS);
    }

    static Rectangle2D box(Point2D centre, double width, double height) {
        return new Rectangle2D(centre.getX() - width / 2, centre.getY() - height / 2, width, height);
    }

    static Point2D nearestIn(Rectangle2D box, Point2D point) {
        return new Point2D(
                Math.max(box.getMinX(), Math.min(box.getMaxX(), point.getX())),
                Math.max(box.getMinY(), Math.min(box.getMaxY(), point.getY())));
    }

    static Point2D middle(Rectangle2D box) {
        return new Point2D(box.getMinX() + box.getWidth() / 2, box.getMinY() + box.getHeight() / 2);
    }
}
