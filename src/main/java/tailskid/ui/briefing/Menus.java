package tailskid.ui.briefing;

import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import tailskid.ui.theme.Parts;

/** The ways of choosing one thing of several that the seat editor and the rules picker share. */
final class Menus {

    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private Menus() {}

    /** A line of a menu, which shows a player's text as it is typed. */
    static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** One of a row of equal buttons, lit while its choice holds. */
    static Button segment(String id, String text, ObservableValue<Boolean> chosen, Runnable action) {
        Button segment = Parts.button(text, action, "segment");
        segment.setId(id);
        chosen.subscribe(lit -> segment.pseudoClassStateChanged(CHOSEN, lit));
        HBox.setHgrow(segment, Priority.ALWAYS);
        return segment;
    }
}
