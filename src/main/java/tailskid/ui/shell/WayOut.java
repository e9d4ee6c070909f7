package tailskid.ui.shell;

import javafx.scene.control.Button;
import tailskid.ui.kit.Parts;

/** A button that leaves a game for the place where it was set up. */
public record WayOut(String id, String text, Runnable action) {

    public Button button(String... styleClasses) {
        return Parts.named(id, Parts.button(text, action, styleClasses));
    }
}
