package tailskid.ui.battle;

import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;

/** Shows the seconds that a person has left for a move. */
final class ClockFace extends Label {
    private static final int HURRY_FROM = 5;

    ClockFace() {
        getStyleClass().add("move-clock");
        setId("move-clock");
        setVisible(false);
        setMinWidth(USE_PREF_SIZE);
        managedProperty().bind(visibleProperty());
    }

    void show(int secondsLeft) {
        setText(String.format(Locale.ROOT, "%d:%02d", secondsLeft / 60, secondsLeft % 60));
        pseudoClassStateChanged(PseudoClass.getPseudoClass("hurry"), secondsLeft <= HURRY_FROM);
        setVisible(true);
    }

    /** False while a dialog has the focus, so that nobody loses a move for reading the rules. */
    boolean isInPlay() {
        return getScene() != null && isInBattle(getScene().getFocusOwner());
    }

    private static boolean isInBattle(@Nullable Node node) {
        return node != null && (node.getStyleClass().contains("battle") || isInBattle(node.getParent()));
    }
}
