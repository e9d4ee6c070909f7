package tailskid.ui.battle;

import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import tailskid.ui.kit.Parts;

/** Buttons that leave the keyboard with the battle screen, where each has a key of its own. */
final class Buttons {

    private Buttons() {}

    static Button of(String id, String text, String key, Runnable action, String... styleClasses) {
        return unfocused(id, Parts.keyButton(text, key, action, styleClasses));
    }

    static <T extends Node> T unfocused(String id, T control) {
        control.setId(id);
        control.setFocusTraversable(false);
        return control;
    }

    /** One of several choices, lit if it is the present one. */
    static Button choice(String id, String text, boolean chosen, Runnable action) {
        Button button = unfocused(id, Parts.button(text, action, "choice"));
        button.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), chosen);
        button.setMinWidth(0);
        return button;
    }

    /** The place, from 0, that a key from 1 to 9 stands for in a list; or -1. */
    static int numbered(KeyEvent key) {
        String name = key.getCode().getName();
        return key.getCode().isDigitKey() ? name.charAt(name.length() - 1) - '1' : -1;
    }
}
