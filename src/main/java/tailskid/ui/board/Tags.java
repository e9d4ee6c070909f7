package tailskid.ui.board;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.transform.Scale;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Badge;
import tailskid.ui.kit.art.Drawing;

/** The tags of the tokens, in pixels at the current zoom: they stay legible while the map changes its size. */
final class Tags extends Group {
    /** A tag that is further than this from its token needs a line to say whose it is. */
    private static final double TOUCHING = 3;

    private final AirLayer sky;
    private final ObservableDoubleValue zoom;
    private final Map<String, Group> tags = new LinkedHashMap<>();
    private Map<String, Rectangle2D> boxes = Map.of();
    private List<Spot> marks = List.of();

    Tags(AirLayer sky, ObservableDoubleValue zoom) {
        this.sky = sky;
        this.zoom = zoom;
        setMouseTransparent(true);
    }

    /** Draws them afresh, for the tokens as they now stand. */
    void refresh() {
        boxes = sky.arrangement().tags(marks);
        tags.clear();
        sky.balloons().forEach(token -> add(token.id(), TagPlate.of(token), new Group()));
        sky.flying().forEach(token -> add(token.id(), TagPlate.of(token), Badge.wearing(token.livery(), new Group())));
        getChildren().setAll(tags.values());
    }

    /** Sets the circles of the plane that tags keep clear of, besides the tokens. */
    void avoid(List<Spot> circles) {
        if (!circles.equals(marks)) {
            marks = circles;
            refresh();
        }
    }

    /** The token whose tag is at a point of the plane. */
    Optional<String> at(Point2D point) {
        return boxes.entrySet().stream()
                .filter(box -> box.getValue().contains(point.multiply(zoom.get())))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Takes a tag along with a token that has moved so far on the plane. */
    void carry(String id, Point2D by) {
        Optional.ofNullable(tags.get(id)).ifPresent(tag -> Shapes.at(tag, by.multiply(zoom.get())));
    }

    void fade(String id, double opacity) {
        Optional.ofNullable(tags.get(id)).ifPresent(tag -> tag.setOpacity(opacity));
    }

    private void add(String id, Group plate, Group tag) {
        Rectangle2D box = requireNonNull(boxes.get(id));
        Spot token = sky.spotOf(id).orElseThrow().scaled(zoom.get());
        Point2D nearest = HexPlane.nearestIn(box, token.centre());
        if (nearest.distance(token.centre()) > token.radius() + TOUCHING) {
            Point2D start = token.centre()
                    .add(nearest.subtract(token.centre()).normalize().multiply(token.radius() / 3));
            tag.getChildren()
                    .addAll(
                            Shapes.line(List.of(start, nearest), "tag-leader", "casing"),
                            Shapes.line(List.of(start, nearest), "tag-leader"));
        }
        Point2D middle = HexPlane.middle(box);
        plate.getTransforms()
                .add(new Scale(sky.arrangement().tagScale(), sky.arrangement().tagScale()));

        plate.setId("tag-" + id);
        tag.getChildren().add(Drawing.at(plate, Math.rint(middle.getX()), Math.rint(middle.getY())));
        tags.put(id, Parts.styled(tag, "tag"));
    }
}
