package tailskid.ui.board;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import tailskid.engine.map.Hex;
import tailskid.ui.kit.Wheel;

/** Turns the mouse over the map into panning, zooming, and clicks and hovers on hexes. */
final class Pointer {
    /** Pixels that the mouse may move during a click before it counts as a drag. */
    private static final double SLIP = 5;

    private final Node surface;
    private final Camera camera;
    private BiConsumer<Hex, MouseButton> onClicked = (hex, button) -> {};
    private Consumer<Optional<Hex>> onHovered = hex -> {};
    private Predicate<Point2D> takesClick = point -> false;
    private Consumer<Optional<Point2D>> onMoved = point -> {};
    private Optional<Hex> hovered = Optional.empty();
    private Point2D grip = Point2D.ZERO;
    private boolean dragged;

    Pointer(Node surface, Camera camera) {
        this.surface = surface;
        this.camera = camera;
        surface.setOnMousePressed(event -> {
            grip = new Point2D(event.getX(), event.getY());
            dragged = false;
        });
        surface.setOnMouseDragged(this::drag);
        surface.setOnMouseReleased(event -> surface.setCursor(null));
        surface.setOnMouseClicked(this::click);
        surface.setOnMouseMoved(event -> {
            hover(camera.hexAt(event.getX(), event.getY()));
            onMoved.accept(Optional.of(onThePlane(event)));
        });
        surface.setOnMouseExited(event -> {
            hover(Optional.empty());
            onMoved.accept(Optional.empty());
        });
        Wheel.onScroll(surface, this::zoom);
        Wheel.onPinch(surface, this::zoom);
    }

    void setOnClicked(BiConsumer<Hex, MouseButton> handler) {
        onClicked = handler;
    }

    void setOnHovered(Consumer<Optional<Hex>> handler) {
        onHovered = handler;
    }

    /** Offers each click, as a point of the plane, to something that may take it from the hex. */
    void offerClicks(Predicate<Point2D> taker) {
        takesClick = taker;
    }

    void setOnMoved(Consumer<Optional<Point2D>> handler) {
        onMoved = handler;
    }

    private Point2D onThePlane(MouseEvent event) {
        return camera.cameraView().toPlane(new Point2D(event.getX(), event.getY()));
    }

    private void drag(MouseEvent event) {
        Point2D now = new Point2D(event.getX(), event.getY());
        if (dragged || now.distance(grip) > SLIP) {
            dragged = true;
            surface.setCursor(Cursor.CLOSED_HAND);
            camera.panBy(grip.getX() - now.getX(), grip.getY() - now.getY());
            grip = now;
        }
    }

    private void click(MouseEvent event) {
        if (!dragged && !(event.getButton() == MouseButton.PRIMARY && takesClick.test(onThePlane(event)))) {
            camera.hexAt(event.getX(), event.getY()).ifPresent(hex -> onClicked.accept(hex, event.getButton()));
        }
    }

    private void hover(Optional<Hex> hex) {
        if (!hex.equals(hovered)) {
            hovered = hex;
            onHovered.accept(hex);
        }
    }

    private void zoom(GestureEvent event, int step) {
        camera.zoomAbout(step, new Point2D(event.getX(), event.getY()));
    }
}
