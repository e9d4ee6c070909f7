package tailskid.ui.kit;

import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Cards to show over a screen. */
public final class Dialogs {

    private Dialogs() {}

    /** A title, a body that scrolls if it is long, and a row of buttons. */
    public static VBox card(String title, Node body, Node... buttons) {
        VBox card = Parts.column(
                "dialog-card",
                Parts.paragraph(title, "heading"),
                Parts.scrolling(body),
                Parts.row("dialog-buttons", buttons));
        card.setId("dialog");
        return card;
    }

    public static VBox message(String title, String text, Runnable close) {
        return card(title, Parts.paragraph(text), Parts.button("Close", close, "primary"));
    }
}
