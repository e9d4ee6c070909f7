package tailskid.ui.board;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The keys that zoom and pan a map. */
public final class CameraKeys {
    private static final double PAN_STEP = 120;

    private CameraKeys() {}

    /** Whether the key was one of them. */
    public static boolean press(Camera camera, KeyEvent key) {
        KeyCode code = key.getCode();
        if (key.isShiftDown() && code.isArrowKey()) {
            camera.panBy(
                    PAN_STEP * way(code, KeyCode.LEFT, KeyCode.RIGHT), PAN_STEP * way(code, KeyCode.UP, KeyCode.DOWN));
            return true;
        }
        switch (code) {
            case PLUS -> camera.zoomBy(1);
            case MINUS -> camera.zoomBy(-1);
            case DIGIT0 -> camera.showAll();
            default -> {
                return false;
            }
        }
        return true;
    }

    private static int way(KeyCode code, KeyCode back, KeyCode forward) {
        return Boolean.compare(code == forward, code == back);
    }
}
