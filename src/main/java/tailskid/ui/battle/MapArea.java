package tailskid.ui.battle;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import tailskid.common.Words;
import tailskid.engine.map.Board;
import tailskid.ui.board.BoardView;
import tailskid.ui.board.PlannedPath;
import tailskid.ui.board.ReachArea;
import tailskid.ui.kit.Parts;

/** The board, and all that floats over it: a side panel, the odds card, bearings, refusals and the hand-over cover. */
final class MapArea extends StackPane {

    private static final Duration REFUSAL_SHOWN = Duration.seconds(4);
    private static final double UNDER_COMPANION = 90;

    private final BoardView board;
    private final MapPanel panel;
    private final CardLayer cards;
    private final Bearings bearings;
    private final Label refusal = Parts.paragraph("", "refusal");
    private final PauseTransition refusalTimer = new PauseTransition(REFUSAL_SHOWN);
    private final Region frame = new Region();
    private final ClockFace clock = new ClockFace();
    private final VBox top = Parts.column("map-top", clock);

    private boolean danger;

    MapArea(Board map, Optional<Region> companion) {
        board = new BoardView(map);
        panel = new MapPanel(board.camera());
        cards = new CardLayer(board.camera(), this::furniture, this::tags);
        bearings = new Bearings(board.camera(), this::furniture);
        panel.sheet().boundsInParentProperty().addListener((property, old, now) -> {
            cards.requestLayout();
            bearings.requestLayout();
        });

        Pane refusalHolder = Parts.styled(new StackPane(refusal), "refusal-holder");

        top.setPickOnBounds(false);
        clock.managedProperty().bind(clock.visibleProperty());
        companion.ifPresent(top.getChildren()::add);
        board.camera().leaveHeadroom(companion.isPresent() ? UNDER_COMPANION : 0);
        refusalHolder.setMouseTransparent(true);
        frame.setMouseTransparent(true);
        refusal.setId("refusal");
        refusalTimer.setOnFinished(event -> refusal.setVisible(false));
        getChildren().addAll(board, frame, bearings, panel, top, cards, refusalHolder);
        setMinSize(0, 0);
        clear();
    }

    BoardView board() {
        return board;
    }

    CardLayer cards() {
        return cards;
    }

    ClockFace clock() {
        return clock;
    }

    Bearings bearings() {
        return bearings;
    }

    void showPanel(List<Node> content) {
        panel.show(content);
    }

    MapPanel panel() {
        return panel;
    }

    /** Whether the reach is shaded by danger. The choice lasts from move to move. */
    boolean showsDanger() {
        return danger;
    }

    void toggleDanger() {
        danger = !danger;
    }

    /** Says why something is not allowed. */
    void refuse(String reason) {
        refusal.setText(Words.capitalised(reason));
        refusal.setVisible(true);
        refusalTimer.playFromStart();
    }

    void dismissRefusal() {
        refusalTimer.stop();
        refusal.setVisible(false);
    }

    /** Rims the map in a player's colour, to be seen across a room; or in none. */
    void showPlayer(String playerStyle) {
        frame.getStyleClass().setAll(playerStyle.isEmpty() ? List.of() : List.of("player-frame", playerStyle));
    }

    /** Takes away all that a mode has drawn. */
    void clear() {
        showPanel(List.of());
        panel.keepOff(List.of());
        cards.clear();
        clock.setVisible(false);
        dismissRefusal();
        board.showReach(ReachArea.NONE);
        board.showFiringPositions(List.of());
        board.showPath(PlannedPath.NONE);
        board.showThreats(List.of());
        board.showTargets(List.of());
        board.showDestination(null);
        board.lightRulers(null);
    }

    private List<Bounds> furniture() {
        Stream<Node> ofTheBoard =
                Stream.of(".minimap", ".map-legend").map(board::lookup).filter(Objects::nonNull);
        return Stream.of(Stream.of(panel.sheet()), top.getChildren().stream(), ofTheBoard)
                .<Node>flatMap(Function.identity())
                .filter(Node::isVisible)
                .map(this::boundsOf)
                .toList();
    }

    private List<Bounds> tags() {
        return board.lookupAll(".token-tag").stream().map(this::boundsOf).toList();
    }

    private Bounds boundsOf(Node node) {
        return sceneToLocal(node.localToScene(node.getLayoutBounds()));
    }
}
