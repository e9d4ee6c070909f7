package tailskid.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.ui.kit.Parts;

/** The labels beside tokens, in pixels at the current zoom: they keep their size while the map changes its own. */
final class Tags extends Pane {
    /**
     * A label, and the point of the plane that it belongs to.
     *
     * @param clearance the radius of what it labels, on the plane
     * @param crowded whether it needs a line to say which token it belongs to
     */
    private record Tag(String id, Region plate, Line leader, Point2D anchor, double clearance, boolean crowded) {}

    private final Camera camera;
    private final Chrome chrome;
    private final List<Tag> tags = new ArrayList<>();

    private List<Rectangle2D> obstacles = List.of();

    Tags(Camera camera, Chrome chrome) {
        this.chrome = chrome;
        camera.addListener(this::requestLayout);
        this.camera = camera;
        setManaged(false);
        setMouseTransparent(true);
    }

    void showTokens(AirLayer sky, List<Hex> targets) {
        tags.clear();
        for (AircraftToken token : sky.flying()) {
            Position position = token.position();
            HBox plate = plate(token.name(), position.altitude(), token.side());
            if (token.active()) {
                plate.getStyleClass().add("active");
            }
            if (!token.mark().isEmpty()) {
                plate.getChildren().add(0, Parts.label(token.mark(), "tag-mark", token.markStyle()));
            }
            Point2D place = sky.placeOf(token);
            boolean ringed = token.active() || targets.contains(position.hex());
            tags.add(tag(token.id(), plate, place, ringed ? 50 : 40, !place.equals(HexPlane.centre(position.hex()))));
        }
        for (BalloonToken token : sky.balloons()) {
            tags.add(tag(
                    idOf(token.hex()),
                    plate(token.name(), token.altitude(), token.side()),
                    HexPlane.centre(token.hex()),
                    targets.contains(token.hex()) ? 50 : 38,
                    false));
        }
        getChildren().setAll(tags.stream().map(Tag::leader).toList());
        tags.forEach(tag -> getChildren().add(tag.plate()));
    }

    /** Sets the boxes of the plane that tags keep clear of, besides the tokens. */
    void avoid(List<Rectangle2D> boxes) {
        if (!boxes.equals(obstacles)) {
            obstacles = boxes;
            requestLayout();
        }
    }

    /** The id of a balloon's tag. */
    static String idOf(Hex balloon) {
        return "balloon at " + balloon;
    }

    /** Takes a tag along with a token that has moved to a point of the plane. */
    void carry(String id, Point2D place) {
        each(
                id,
                (tag, node) -> Shapes.at(
                        node,
                        place.subtract(tag.anchor())
                                .multiply(camera.cameraView().zoom())));
    }

    void fade(String id, double opacity) {
        each(id, (tag, node) -> node.setOpacity(opacity));
    }

    @Override
    protected void layoutChildren() {
        double zoom = camera.cameraView().zoom();
        double tokenZoom = Math.max(zoom, Sprite.LEAST_ZOOM);
        List<Rectangle2D> taken = new ArrayList<>();
        obstacles.forEach(box -> taken.add(scaled(box, zoom)));
        tags.forEach(tag -> taken.add(HexPlane.box(tag.anchor().multiply(zoom), 62 * tokenZoom, 62 * tokenZoom)));
        chrome.panels()
                .forEach(box -> taken.add(HexPlane.box(
                        HexPlane.middle(box).subtract(camera.cameraView().origin()), box.getWidth(), box.getHeight())));
        TagPlacer placer = new TagPlacer(scaled(camera.cameraView().visible(), zoom), taken);
        for (Tag tag : tags) {
            tag.plate().autosize();
            Point2D anchor = tag.anchor().multiply(zoom);
            double clearance = tag.clearance() * tokenZoom;
            Rectangle2D box = placer.place(
                    anchor, clearance, tag.plate().getWidth(), tag.plate().getHeight());
            tag.plate().relocate(Math.rint(box.getMinX()), Math.rint(box.getMinY()));
            lead(tag, anchor, box, clearance);
        }
    }

    private static void lead(Tag tag, Point2D anchor, Rectangle2D box, double clearance) {
        Point2D nearest = new Point2D(
                Math.max(box.getMinX() + 6, Math.min(box.getMaxX() - 6, anchor.getX())),
                Math.max(box.getMinY() + 6, Math.min(box.getMaxY() - 6, anchor.getY())));
        Point2D start = anchor.add(nearest.subtract(anchor).normalize().multiply(clearance / 4));
        Line leader = tag.leader();
        leader.setVisible(tag.crowded() || nearest.distance(anchor) > clearance + 20);
        leader.setStartX(start.getX());
        leader.setStartY(start.getY());
        leader.setEndX(nearest.getX());
        leader.setEndY(nearest.getY());
    }

    private void each(String id, BiConsumer<Tag, Node> action) {
        tags.stream().filter(tag -> tag.id().equals(id)).forEach(tag -> {
            action.accept(tag, tag.plate());
            action.accept(tag, tag.leader());
        });
    }

    private static Tag tag(String id, Region plate, Point2D anchor, double clearance, boolean crowded) {
        Line leader = Parts.styled(new Line(), "tag-leader");
        leader.setManaged(false);
        Bitmaps.keep(plate);
        return new Tag(id, plate, leader, anchor, clearance, crowded);
    }

    private static HBox plate(String name, int altitude, Side side) {
        return Parts.styled(
                Parts.row("token-tag", Parts.label(name, "tag-name"), Parts.label("· " + Position.metres(altitude))),
                side.id());
    }

    private static Rectangle2D scaled(Rectangle2D box, double zoom) {
        return HexPlane.box(HexPlane.middle(box).multiply(zoom), box.getWidth() * zoom, box.getHeight() * zoom);
    }
}
