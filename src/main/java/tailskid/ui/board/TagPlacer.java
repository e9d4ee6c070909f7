package tailskid.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import tailskid.common.Lists;

/** Finds room for tags of one size, one after another, clear of some circles and of each other. */
final class TagPlacer {
    /** Degrees to either side of the way that a tag would like to lie, best first. */
    private static final List<Integer> SWINGS = List.of(0, 180, 90, -90, 30, -30, 60, -60, 120, -120, 150, -150);

    private static final double GAP = 1;
    private static final double RING_GAP = 8;

    private final List<Spot> circles;
    private final double width;
    private final double height;
    private final List<Rectangle2D> placed = new ArrayList<>();

    TagPlacer(List<Spot> circles, double width, double height) {
        this.circles = circles;
        this.width = width;
        this.height = height;
    }

    /** The box that touches a token on one side, if it is free. */
    Optional<Rectangle2D> atHome(Spot token, double way) {
        return take(beside(token, way, GAP));
    }

    /** The nearest free box. There always is one, since the search goes on outwards. */
    Rectangle2D nearby(Spot token, double way) {
        for (double gap = GAP; ; gap += RING_GAP) {
            for (int swing : SWINGS) {
                Optional<Rectangle2D> box = take(beside(token, way + swing, gap));
                if (box.isPresent()) {
                    return box.get();
                }
            }
        }
    }

    /** The side or corner of the box that faces the token is a gap away from it. */
    private Rectangle2D beside(Spot token, double way, double gap) {
        Point2D out = HexPlane.polar(1, way);
        Point2D near = token.centre().add(out.multiply(token.radius() + gap));
        return HexPlane.box(near.add(side(out.getX()) * width / 2, side(out.getY()) * height / 2), width, height);
    }

    private static double side(double part) {
        return Math.abs(part) < 1e-6 ? 0 : Math.signum(part);
    }

    private Optional<Rectangle2D> take(Rectangle2D box) {
        if (Lists.any(circles, circle -> circle.touches(box)) || Lists.any(placed, box::intersects)) {
            return Optional.empty();
        }
        placed.add(box);
        return Optional.of(box);
    }
}
