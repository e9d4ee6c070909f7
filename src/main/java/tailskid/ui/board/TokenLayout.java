package tailskid.ui.board;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import tailskid.engine.map.Hex;

/**
 * Where each token and its tag are drawn at one zoom. A token always fits its hex. A tag has a fixed place beside its
 * token, and leaves it only if it would cover a token or another tag there.
 */
final class TokenLayout {
    static final double TAG_WIDTH = 68;
    static final double TAG_HEIGHT = 30;

    /** On the plane: a token that fills its hex, and one that leaves room under it for its tag. */
    private static final double WIDEST = 27;

    private static final double ROOMY = 19;

    /** In pixels: a token gives up room to its tag only once it is this large. */
    private static final double LEGIBLE = 29;

    /** Below this share of its size, a tag's figures could not be read. */
    private static final double SMALLEST_TAG = 0.8;

    private static final double FULL_TAG_ZOOM = 72 / HexPlane.RADIUS;
    private static final Point2D HIGHER = new Point2D(-12, -8.5);
    private static final Point2D LOWER = new Point2D(11.5, 10);
    private static final double PAIRED = 13.5;

    private final double zoom;
    private final Map<String, Spot> spots = new LinkedHashMap<>();

    /** The way that each tag lies from its token, in degrees clockwise from east. */
    private final Map<String, Double> tagWays = new HashMap<>();

    /** Something in the air. */
    record Token(String id, Hex hex, int altitude) {}

    TokenLayout(List<Token> tokens, double zoom) {
        this.zoom = zoom;
        tokens.stream()
                .sorted(Comparator.comparingInt(token -> -token.altitude()))
                .collect(Collectors.groupingBy(
                        Token::hex, TreeMap::new, Collectors.mapping(Token::id, Collectors.toList())))
                .forEach((hex, ids) -> arrange(HexPlane.centre(hex), ids));
    }

    /** The radius of a token that is alone in its hex. */
    static double radiusAt(double zoom) {
        return Math.max(ROOMY, Math.min(WIDEST, LEGIBLE / zoom));
    }

    double tagScale() {
        return Math.max(SMALLEST_TAG, Math.min(1, zoom / FULL_TAG_ZOOM));
    }

    /** On the plane. */
    Map<String, Spot> spots() {
        return spots;
    }

    /** Each tag's box in pixels at this zoom, clear of some circles of the plane besides the tokens. */
    Map<String, Rectangle2D> tags(List<Spot> marks) {
        TagPlacer placer = new TagPlacer(
                Stream.concat(spots.values().stream(), marks.stream())
                        .map(spot -> spot.scaled(zoom))
                        .toList(),
                TAG_WIDTH * tagScale(),
                TAG_HEIGHT * tagScale());
        Map<String, Rectangle2D> boxes = new HashMap<>();
        // Every tag that can stay at home does so first, so that a displaced one displaces no other.
        spots.forEach((id, spot) -> placer.atHome(spot.scaled(zoom), wayOf(id)).ifPresent(box -> boxes.put(id, box)));
        spots.forEach((id, spot) -> boxes.computeIfAbsent(id, it -> placer.nearby(spot.scaled(zoom), wayOf(id))));
        return boxes;
    }

    private double wayOf(String id) {
        return tagWays.getOrDefault(id, 0.0);
    }

    /** From the highest down. More than two stand in a ring, clockwise from the top. */
    private void arrange(Point2D centre, List<String> ids) {
        if (ids.size() == 1) {
            double radius = radiusAt(zoom);
            put(ids.get(0), new Spot(centre.subtract(0, WIDEST - radius), radius), 90);
        } else if (ids.size() == 2) {
            put(ids.get(0), new Spot(centre.add(HIGHER), PAIRED), 0);
            put(ids.get(1), new Spot(centre.add(LOWER), PAIRED - 1), 180);
        } else {
            double sine = Math.sin(Math.PI / ids.size());
            double ring = WIDEST / (1 + sine);
            for (int i = 0; i < ids.size(); i++) {
                double way = 270 + 360.0 * i / ids.size();
                put(ids.get(i), new Spot(centre.add(HexPlane.polar(ring, way)), ring * sine), way);
            }
        }
    }

    private void put(String id, Spot spot, double tagWay) {
        spots.put(id, spot);
        tagWays.put(id, tagWay);
    }
}
