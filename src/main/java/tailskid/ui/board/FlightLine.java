package tailskid.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import tailskid.common.Lists;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.ui.kit.art.AircraftArt;

/** The line that a move is drawn and flown along. A place on it is a share of the whole, from 0 to 1. */
final class FlightLine {
    private static final int SAMPLES_PER_STEP = 6;

    /** Control points, in hexes ahead and to the right. Seen from above a loop is a straight line, so it is laid over. */
    private static final List<Point2D> LOOP = List.of(
            Point2D.ZERO,
            new Point2D(1.6, 0),
            new Point2D(2.6, -1.5),
            new Point2D(-0.3, -1.7),
            new Point2D(-3.2, -1.5),
            new Point2D(-2.2, 0),
            new Point2D(-1, 0));

    private static final List<Point2D> REVERSAL = List.of(
            Point2D.ZERO,
            new Point2D(0.7, 0),
            new Point2D(1.2, -1.2),
            new Point2D(2.9, -0.9),
            new Point2D(2.1, 0),
            new Point2D(1, 0));

    private final DoubleFunction<Point2D> line;
    private final int steps;
    private final boolean swoops;

    private FlightLine(DoubleFunction<Point2D> line, int steps, boolean swoops) {
        this.line = line;
        this.steps = steps;
        this.swoops = swoops;
    }

    /** Whether a path goes one hex ahead, and then stays there or doubles back. */
    static boolean isAerobatic(List<Hex> hexes) {
        return hexes.size() == 3 && hexes.get(1).distanceTo(hexes.get(2)) != 1;
    }

    /** For a move whose last facing is known, since one hex ahead and facing about is an aerobatic too. */
    static FlightLine through(List<Hex> hexes, Facing last) {
        return hexes.size() == 2 && hexes.get(1).step(last).equals(hexes.get(0))
                ? swoop(hexes.get(0), hexes.get(1), REVERSAL)
                : through(hexes);
    }

    /** Through one or more hexes. */
    static FlightLine through(List<Hex> hexes) {
        if (isAerobatic(hexes)) {
            return swoop(hexes.get(0), hexes.get(1), hexes.get(1).equals(hexes.get(2)) ? REVERSAL : LOOP);
        }
        Route route = new Route(hexes);
        return new FlightLine(share -> route.at(share * route.steps()), route.steps(), false);
    }

    private static FlightLine swoop(Hex from, Hex next, List<Point2D> figure) {
        Point2D start = HexPlane.centre(from);
        Point2D ahead = HexPlane.centre(next).subtract(start);
        Point2D right = new Point2D(-ahead.getY(), ahead.getX());
        List<Point2D> controls =
                Lists.mapped(figure, at -> start.add(ahead.multiply(at.getX())).add(right.multiply(at.getY())));
        return new FlightLine(share -> bezier(controls, share), figure.size(), true);
    }

    private static Point2D bezier(List<Point2D> controls, double share) {
        List<Point2D> points = new ArrayList<>(controls);
        for (int left = points.size() - 1; left > 0; left--) {
            for (int i = 0; i < left; i++) {
                points.set(i, points.get(i).interpolate(points.get(i + 1), share));
            }
        }
        return points.get(0);
    }

    int steps() {
        return steps;
    }

    Point2D at(double share) {
        return line.apply(share);
    }

    /** The line from its start to a place. */
    List<Point2D> upTo(double share) {
        int samples = Math.max(1, SAMPLES_PER_STEP * steps);
        return IntStream.rangeClosed(0, samples)
                .mapToObj(sample -> at(share * sample / samples))
                .toList();
    }

    /** How large an aircraft looks: it rises towards the eye in an aerobatic. */
    double swell(double share) {
        return swoops ? 1 + 0.3 * Math.sin(Math.PI * share) : 1;
    }

    /** Along the line, easing out of the first facing and into the last over half a hex. */
    double rotation(double share, Facing first, Facing last) {
        if (steps == 0) {
            return towards(AircraftArt.rotation(first), last, share);
        }
        double near = 0.05 / steps;
        double bearing = HexPlane.bearing(at(Math.min(1, share + near)).subtract(at(Math.max(0, share - near))));
        double leaving = towards(bearing + 90, first, 1 - 2 * share * steps);
        return towards(leaving, last, 1 - 2 * (1 - share) * steps);
    }

    private static double towards(double rotation, Facing facing, double share) {
        return rotation + Math.max(0, share) * Math.IEEEremainder(AircraftArt.rotation(facing) - rotation, 360);
    }
}
