package tailskid.ui.kit;

import java.util.function.ObjIntConsumer;
import javafx.scene.Node;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import tailskid.common.OperatingSystem;

/** Turns a wheel, a trackpad or a pinch into single steps: 1 for up or apart, -1 for down or together. */
public final class Wheel {
    /** Pixels that fingers slide for one step. */
    private static final double SLIDE = 40;
    /** How much a pinch widens for one step. */
    private static final double PINCH = Math.log(1.2);
    /** A notch may arrive a rounding error short. */
    private static final double WHOLE = 0.999;

    private final OperatingSystem system;
    private boolean sliding;
    private double gathered;

    Wheel(OperatingSystem system) {
        this.system = system;
    }

    public static void onScroll(Node node, ObjIntConsumer<GestureEvent> action) {
        Wheel wheel = new Wheel(OperatingSystem.current());
        node.addEventHandler(
                ScrollEvent.ANY,
                event ->
                        act(event, wheel.step(event, node.getScene().getWindow().getOutputScaleY()), action));
    }

    public static void onPinch(Node node, ObjIntConsumer<GestureEvent> action) {
        Wheel wheel = new Wheel(OperatingSystem.current());
        node.addEventHandler(ZoomEvent.ZOOM, event -> act(event, wheel.step(event), action));
    }

    private static void act(GestureEvent event, int step, ObjIntConsumer<GestureEvent> action) {
        event.consume();
        if (step != 0) {
            action.accept(event, step);
        }
    }

    int step(ScrollEvent event, double screenScale) {
        if (event.getEventType() != ScrollEvent.SCROLL) {
            sliding = event.getEventType() == ScrollEvent.SCROLL_STARTED;
            gathered = 0;
            return 0;
        }
        return event.isInertia() ? 0 : gather(notches(event, screenScale));
    }

    int step(ZoomEvent event) {
        return event.isInertia() || event.getZoomFactor() <= 0 ? 0 : gather(Math.log(event.getZoomFactor()) / PINCH);
    }

    private double notches(ScrollEvent event, double screenScale) {
        if (sliding || event.getTouchCount() > 0) {
            return event.getDeltaY() / SLIDE;
        }
        // A Mac sizes a notch by the wheel's speed, from one pixel up. Elsewhere JavaFX shrinks it on a scaled screen.
        return system == OperatingSystem.MAC
                ? Math.signum(event.getDeltaY())
                : event.getDeltaY() * screenScale / Math.max(1, event.getMultiplierY());
    }

    private int gather(double share) {
        gathered = share * gathered < 0 ? share : gathered + share;
        if (Math.abs(gathered) < WHOLE) {
            return 0;
        }
        int step = gathered > 0 ? 1 : -1;
        gathered = 0;
        return step;
    }
}
