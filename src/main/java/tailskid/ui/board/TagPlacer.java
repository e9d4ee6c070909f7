package tailskid.ui.board;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Finds room for tags one after another, each near its token and clear of what is already there. */
final class TagPlacer {
    /** Degrees clockwise from east, best first. */
    private static final List<Integer> DIRECTIONS = List.of(90, 0, 180, 270, 45, 135, 315, 225, 20, 160, 340, 200);

    private static final int RINGS = 4;
    private static final double RING_GAP = 20;
    /** The cost of moving out by one ring, in square pixels of overlap. */
    private static final double RING_COST = 160;
    /** A covered tag cannot be read, which is worse than a covered wing. */
    private static final double TAG_WEIGHT = 8;

    private final Rectangle2D bounds;
    private final List<Rectangle2D> obstacles;
    private final List<Rectangle2D> placed = new ArrayList<>();

    TagPlacer(Rectangle2D bounds, List<Rectangle2D> obstacles) {
        this.bounds = bounds;
        this.obstacles = obstacles;
    }

    /** The best box for a tag that keeps a clearance from its anchor. */
    Rectangle2D place(Point2D anchor, double clearance, double width, double height) {
        Rectangle2D best = Rectangle2D.EMPTY;
        double lowest = Double.MAX_VALUE;
        for (int ring = 0; ring < RINGS; ring++) {
            for (int direction : DIRECTIONS) {
                Point2D way = HexPlane.polar(1, direction);
                Point2D centre = anchor.add(way.multiply(clearance + ring * RING_GAP))
                        .add(way.getX() * width / 2, way.getY() * height / 2);
                Rectangle2D box = HexPlane.box(centre, width, height);
                double cost = cost(box, bounds.contains(anchor)) + ring * RING_COST + DIRECTIONS.indexOf(direction);
                if (cost < lowest) {
                    lowest = cost;
                    best = box;
                }
            }
        }
        placed.add(HexPlane.box(HexPlane.middle(best), width + 4, height + 4));
        return best;
    }

    /** The weighted overlap of a box. Leaving the bounds costs only while the token itself is inside them. */
    private double cost(Rectangle2D box, boolean confined) {
        double outside = confined ? box.getWidth() * box.getHeight() - overlap(box, bounds) : 0;
        return covered(box, obstacles) + TAG_WEIGHT * (covered(box, placed) + outside);
    }

    private static double covered(Rectangle2D box, List<Rectangle2D> others) {
        double area = 0;
        for (Rectangle2D other : others) {
            area += overlap(box, other);
        }
        return area;
    }

    private static double overlap(Rectangle2D a, Rectangle2D b) {
        double width = Math.min(a.getMaxX(), b.getMaxX()) - Math.max(a.getMinX(), b.getMinX());
        double height = Math.min(a.getMaxY(), b.getMaxY()) - Math.max(a.getMinY(), b.getMinY());
        return Math.max(0, width) * Math.max(0, height);
    }
}
