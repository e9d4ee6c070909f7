package tailskid.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;
import tailskid.engine.map.Board;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Scenery;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;
import tailskid.ui.kit.art.Drawing;

/**
 * A map with everything on it. Each {@code show} method replaces one layer, and costs little if the value is the one
 * already shown; an empty value clears the layer.
 */
public final class BoardView extends Region {
    private static final Point2D ASIDE = new Point2D(27, -14);

    private final Camera camera;
    private final Terrain terrain;
    private final Chrome chrome;
    private final Pointer pointer;
    private final Effects effects;
    private final Pane surface = new Pane();
    /** Holds what pans; its children are in pixels at the current zoom. */
    private final Group sheet = new Group();

    private final Layer<ReachArea> reach = new Layer<>(ReachArea.NONE, Markers::reach);
    private final Layer<List<MarkedHex>> marks = new Layer<>(List.of(), Markers::marked);
    private final Layer<List<Hex>> fireballs = Layer.ofEach(Markers::fireball);
    private final Layer<List<GroundToken>> ground = Layer.ofEach(this::groundMarker);
    private final Layer<List<Trail>> trails = Layer.ofEach(Markers::trail);
    private final Layer<List<FiringPosition>> firing = Layer.ofEach(Markers::firingHex);
    private final Layer<List<ThreatLine>> threats = Layer.ofEach(Markers::threat);
    private final Layer<PlannedPath> path = new Layer<>(PlannedPath.NONE, Markers::path);
    private final FiringLabels firingLabels = new FiringLabels();
    private final Layer<List<Hex>> targets = Layer.ofEach(this::targetArcs);
    private final AirLayer sky;
    private final Tags tags;
    private final FacingPicker picker;

    public BoardView(Board board) {
        camera = new Camera(board);
        terrain = new Terrain(board);
        chrome = new Chrome(board, camera);
        pointer = new Pointer(surface, camera);
        tags = new Tags(camera, chrome);
        sky = new AirLayer(camera.zoom(), this::tokensChanged);
        picker = new FacingPicker(camera.zoom());
        Group stage = Parts.styled(new Group(), "effects");
        stage.setMouseTransparent(true);
        effects = new Effects(stage, sky, tags, camera);
        ground.setMouseTransparent(false);
        sheet.getChildren()
                .addAll(
                        terrain,
                        zoomed(
                                reach,
                                marks,
                                placeNames(board),
                                fireballs,
                                trails,
                                firing,
                                ground,
                                threats,
                                path,
                                firingLabels,
                                sky,
                                targets),
                        tags,
                        zoomed(picker, stage));
        sheet.setManaged(false);
        surface.getChildren().add(sheet);
        getChildren().addAll(surface, chrome);
        getStyleClass().add("board-view");
        getStylesheets().add(Theme.sheet("board"));
        setMinSize(0, 0);
        setPrefSize(640, 480);
        Shapes.clipToSize(this);
        camera.addListener(this::cameraMoved);
    }

    public Camera camera() {
        return camera;
    }

    public Effects effects() {
        return effects;
    }

    public void showReach(ReachArea value) {
        reach.show(value);
        planChanged();
    }

    public void showMarks(List<MarkedHex> value) {
        marks.show(List.copyOf(value));
    }

    /** Each fireball covers its centre and the six hexes round it. */
    public void showFireballs(List<Hex> centres) {
        fireballs.show(List.copyOf(centres));
    }

    public void showGround(List<GroundToken> value) {
        ground.show(List.copyOf(value));
        planChanged();
    }

    public void showTrails(List<Trail> value) {
        trails.show(List.copyOf(value));
    }

    public void showFiringPositions(List<FiringPosition> value) {
        firing.show(List.copyOf(value));
        planChanged();
    }

    public void showThreats(List<ThreatLine> value) {
        threats.show(List.copyOf(value));
    }

    public void showPath(PlannedPath value) {
        path.show(value);
        planChanged();
    }

    public void showBalloons(List<BalloonToken> value) {
        sky.showBalloons(value);
    }

    public void showAircraft(List<AircraftToken> value) {
        sky.showAircraft(value);
    }

    /** Puts red arcs round each hex. */
    public void showTargets(List<Hex> hexes) {
        if (!hexes.equals(targets.value())) {
            targets.show(List.copyOf(hexes));
            tokensChanged();
        }
    }

    public void showDestination(@Nullable Destination destination) {
        picker.show(destination);
        planChanged();
    }

    /** Lights a hex's row and number on the rulers. */
    public void lightRulers(@Nullable Hex hex) {
        chrome.light(hex);
    }

    /** Lets the mouse through the tokens. A token that moves is drawn afresh, which would end a drag begun on it. */
    public void allowDraggingTokens() {
        sky.setMouseTransparent(true);
    }

    public void setMinimapVisible(boolean visible) {
        chrome.minimap().setWanted(visible);
    }

    public void setOnHexClicked(BiConsumer<Hex, MouseButton> handler) {
        pointer.setOnClicked(handler);
    }

    /** Called when the pointer enters another hex or leaves the map. */
    public void setOnHexHovered(Consumer<Optional<Hex>> handler) {
        pointer.setOnHovered(handler);
    }

    /** Called for a click on any disc, legal or not, so that a refusal can say why. */
    public void setOnFacingPicked(Consumer<Facing> handler) {
        picker.setOnPicked(handler);
    }

    @Override
    protected void layoutChildren() {
        surface.resize(getWidth(), getHeight());
        chrome.resize(getWidth(), getHeight());
        double edge = Ruler.THICKNESS;
        if (getWidth() > edge && getHeight() > edge) {
            camera.resize(new Rectangle2D(edge, edge, getWidth() - edge, getHeight() - edge));
        }
    }

    private void cameraMoved() {
        CameraView cameraView = camera.cameraView();
        Shapes.at(sheet, cameraView.origin());
        terrain.show(cameraView);
        chrome.show(cameraView);
    }

    private void tokensChanged() {
        tags.showTokens(sky, targets.value());
        chrome.minimap().show(sky);
    }

    /** The texts of firing positions, the tags and the legend each depend on several layers. */
    private void planChanged() {
        firingLabels.show(firing.value(), path.value(), picker.ringedHex());
        tags.avoid(obstacles());
        stepAside();
        chrome.showLegend(!reach.value().hexes().isEmpty(), !firing.value().isEmpty());
    }

    /** A ground position moves to the corner of a hex whose middle a firing position needs. */
    private void stepAside() {
        Set<Hex> wanted = firing.value().stream().map(FiringPosition::hex).collect(Collectors.toSet());
        for (int i = 0; i < ground.value().size(); i++) {
            Hex hex = ground.value().get(i).hex();
            Shapes.at(
                    ground.getChildren().get(i), HexPlane.centre(hex).add(wanted.contains(hex) ? ASIDE : Point2D.ZERO));
        }
    }

    private List<Rectangle2D> obstacles() {
        List<Rectangle2D> boxes = new ArrayList<>();
        BiConsumer<Hex, Double> add = (hex, size) -> boxes.add(HexPlane.box(HexPlane.centre(hex), size, size));
        new Route(path.value().hexes()).points().forEach(point -> boxes.add(HexPlane.box(point, 16, 16)));
        ground.value().forEach(token -> add.accept(token.hex(), 28.0));
        firing.value().forEach(position -> add.accept(position.hex(), 44.0));
        picker.hex().ifPresent(hex -> add.accept(hex, 2 * FacingPicker.RING + 22));
        return boxes;
    }

    private Group zoomed(Node... layers) {
        Scale scale = new Scale();
        scale.xProperty().bind(camera.zoom());
        scale.yProperty().bind(camera.zoom());
        Group group = new Group(layers);
        group.getTransforms().add(scale);
        return group;
    }

    private Group placeNames(Board board) {
        Group names = new Group();
        for (Scenery.Place place : board.scenery().places()) {
            Group name = new Group(
                    Drawing.text(place.name(), 0, 0, "place-name", "casing"),
                    Drawing.text(place.name(), 0, 0, "place-name"));
            Shapes.cache(name, camera.zoom());
            names.getChildren().add(Shapes.at(Shapes.legible(name, camera.zoom(), 0.8), place.hex()));
        }
        return names;
    }

    private Node groundMarker(GroundToken token) {
        Node marker = Shapes.legible(token.marker().draw(), camera.zoom(), 0.75);
        Shapes.cache(marker, camera.zoom());
        return Shapes.at(Shapes.explained(marker, token.tooltip()), token.hex());
    }

    private Node targetArcs(Hex hex) {
        return Shapes.legible(Markers.target(hex), camera.zoom(), Sprite.LEAST_ZOOM);
    }
}
