package tailskid.ui.board;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/**
 * What the camera shows: a point of the plane appears at {@code origin + point * zoom}.
 *
 * @param map the map's bounds on the plane
 * @param window the part of the view that the rulers leave free
 */
record CameraView(Rectangle2D map, Rectangle2D window, double radius, Point2D origin) {
    static final double CLOSEST = 72;

    private static final List<Double> RADII =
            List.of(14.0, 18.0, 22.0, 27.0, HexPlane.RADIUS, 39.0, 48.0, 58.0, CLOSEST);
    /** How far past the map's edge the camera may look, on the plane: enough for a path that leaves it. */
    private static final double OVERSHOOT = 56;
    /** Pixels kept clear round framed hexes, for wings and tags. */
    private static final double PADDING = 26;

    double zoom() {
        return radius / HexPlane.RADIUS;
    }

    Point2D toView(Point2D point) {
        return origin.add(point.multiply(zoom()));
    }

    Point2D toPlane(Point2D point) {
        return point.subtract(origin).multiply(1 / zoom());
    }

    /** The part of the plane in the window. */
    Rectangle2D visible() {
        return HexPlane.box(toPlane(HexPlane.middle(window)), window.getWidth() / zoom(), window.getHeight() / zoom());
    }

    /** The hex radius of each zoom step, starting with the one that shows the whole map. */
    List<Double> radii() {
        // A pixel is left over for the rounding of the origin.
        double fit = HexPlane.RADIUS
                * Math.min((window.getWidth() - 1) / map.getWidth(), (window.getHeight() - 1) / map.getHeight());
        double whole = Math.max(1, Math.min(HexPlane.RADIUS, Math.floor(fit * 4) / 4));
        return Stream.concat(Stream.of(whole), RADII.stream().filter(step -> step > whole))
                .toList();
    }

    /** Keeps the middle of the picture, and keeps showing the whole map if it did. */
    CameraView resized(Rectangle2D newWindow) {
        CameraView resized = new CameraView(map, newWindow, radius, origin);
        boolean whole = (radius <= radii().get(0) && radius < HexPlane.RADIUS)
                || !resized.radii().contains(radius);
        return resized.looking(whole ? resized.radii().get(0) : radius, HexPlane.middle(visible()));
    }

    CameraView panned(Point2D by) {
        return clamped(radius, origin.add(by));
    }

    /** Zoomed in by a number of steps, or out by a negative one, about a point of the view. */
    CameraView zoomed(int steps, Point2D pivot) {
        List<Double> radii = radii();
        double next = radii.get(Math.max(0, Math.min(radii.size() - 1, radii.indexOf(radius) + steps)));
        return clamped(next, pivot.subtract(toPlane(pivot).multiply(next / HexPlane.RADIUS)));
    }

    CameraView looking(double newRadius, Point2D at) {
        return clamped(newRadius, HexPlane.middle(window).subtract(at.multiply(newRadius / HexPlane.RADIUS)));
    }

    CameraView whole() {
        return looking(radii().get(0), HexPlane.middle(map));
    }

    /** Shows a box at the closest zoom that fits it, up to the default or the player's own closer one. */
    CameraView framing(Rectangle2D box) {
        return framing(box, HexPlane.RADIUS);
    }

    /** The same, zooming in as far as some hex radius. */
    CameraView framing(Rectangle2D box, double wanted) {
        double closest = Math.max(radius, wanted);
        double fitting = radii().stream()
                .filter(step -> step <= closest && fits(box, step / HexPlane.RADIUS))
                .reduce(radii().get(0), Math::max);
        return fitting == radius ? including(box) : looking(fitting, HexPlane.middle(box));
    }

    /** The same, with so many pixels free at the top and at the bottom, even if that looks past the map's edge. */
    CameraView framing(Rectangle2D box, double wanted, double above, double below) {
        Rectangle2D free = new Rectangle2D(
                window.getMinX(),
                window.getMinY() + above,
                window.getWidth(),
                Math.max(window.getHeight() / 3, window.getHeight() - above - below));
        CameraView framed = new CameraView(map, free, radius, origin).framing(box, wanted);
        return new CameraView(map, window, framed.radius, framed.origin);
    }

    /** A share of the way to another view at the same zoom. */
    CameraView towards(CameraView other, double share) {
        Point2D at = origin.interpolate(other.origin, share);
        return new CameraView(map, window, radius, new Point2D(Math.rint(at.getX()), Math.rint(at.getY())));
    }

    /** Panned as little as brings a box into the window. */
    CameraView including(Rectangle2D box) {
        Point2D low = toView(new Point2D(box.getMinX(), box.getMinY())).subtract(PADDING, PADDING);
        Point2D high = toView(new Point2D(box.getMaxX(), box.getMaxY())).add(PADDING, PADDING);
        return panned(new Point2D(
                between(0, window.getMinX() - low.getX(), window.getMaxX() - high.getX()),
                between(0, window.getMinY() - low.getY(), window.getMaxY() - high.getY())));
    }

    private boolean fits(Rectangle2D box, double zoom) {
        return box.getWidth() * zoom + 2 * PADDING <= window.getWidth()
                && box.getHeight() * zoom + 2 * PADDING <= window.getHeight();
    }

    /** The origin is a whole pixel, so that terrain tiles are copied and not resampled. */
    private CameraView clamped(double newRadius, Point2D wanted) {
        double zoom = newRadius / HexPlane.RADIUS;
        double spare = newRadius <= radii().get(0) ? 0 : OVERSHOOT;
        double x = between(
                wanted.getX(),
                window.getMaxX() - (map.getMaxX() + spare) * zoom,
                window.getMinX() - (map.getMinX() - spare) * zoom);
        double y = between(
                wanted.getY(),
                window.getMaxY() - (map.getMaxY() + spare) * zoom,
                window.getMinY() - (map.getMinY() - spare) * zoom);
        return new CameraView(map, window, newRadius, new Point2D(Math.rint(x), Math.rint(y)));
    }

    /** The nearest value in a range, or the middle if its ends have crossed. */
    private static double between(double value, double least, double most) {
        return least > most ? (least + most) / 2 : Math.max(least, Math.min(most, value));
    }
}
