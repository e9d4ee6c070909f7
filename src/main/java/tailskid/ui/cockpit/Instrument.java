package tailskid.ui.cockpit;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;

/** A part of the cockpit, with the cockpit's style sheet. None takes the keyboard from the battle screen. */
public abstract class Instrument extends VBox {
    Instrument(String styleClass) {
        Parts.styled(this, "instrument", styleClass);
        getStylesheets().add(Theme.sheet("cockpit"));
        setMinWidth(0);
    }

    /** Tightens it for a small window. */
    public void setCompact(boolean compact) {
        pseudoClassStateChanged(Parts.COMPACT, compact);
    }

    static Button button(String id, String text, Runnable action, String styleClass) {
        Button button = Parts.button(text, action, styleClass);
        button.setId(id);
        button.setFocusTraversable(false);
        return button;
    }

    /** A name in capitals, with something at the far end of its line. */
    static HBox caption(String name, Node end) {
        Label title = Parts.label(name, "caps");
        title.setMinWidth(USE_PREF_SIZE);
        return Parts.row("instrument-caption", title, Parts.spring(), end);
    }
}
