package tailskid.ui.kit;

import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The controls that the screens for setting up a game share. */
public final class Menus {

    private static final int LONGEST_NAME = 24;
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private Menus() {}

    /** A field for the name of a player or a pilot. */
    public static TextField nameField(String text) {
        TextField name = new TextField(text);
        name.setTextFormatter(new TextFormatter<>(
                typed -> typed.getControlNewText().length() <= LONGEST_NAME || !typed.isAdded() ? typed : null));
        // The first click selects the whole name, so that typing replaces it.
        name.focusedProperty()
                .addListener((property, old, focused) -> Platform.runLater(focused ? name::selectAll : name::deselect));
        HBox.setHgrow(name, Priority.ALWAYS);
        return name;
    }

    /** A line of a menu, which shows a player's text as it is typed. */
    public static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    /** One of a row of equal buttons, lit while its choice holds. */
    public static Button segment(String id, String text, ObservableValue<Boolean> chosen, Runnable action) {
        Button segment = Parts.button(text, action, "segment");
        segment.setId(id);
        chosen.subscribe(lit -> segment.pseudoClassStateChanged(CHOSEN, lit));
        HBox.setHgrow(segment, Priority.ALWAYS);
        return segment;
    }
}
