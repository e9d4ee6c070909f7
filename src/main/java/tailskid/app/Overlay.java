package tailskid.app;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A layer that holds one dialog on a dimmed ground, and keeps the mouse and the focus from what is beneath. */
final class Overlay extends StackPane {

    private @Nullable Node focusedBefore;

    Overlay() {
        getStyleClass().add("overlay");
        setVisible(false);
    }

    void open(Region dialog) {
        if (!isVisible()) {
            focusedBefore = getScene().getFocusOwner();
        }
        // Stretched over the whole window, a dialog would hide the game that it is about.
        if (dialog.getMaxWidth() == USE_COMPUTED_SIZE) {
            dialog.setMaxWidth(USE_PREF_SIZE);
        }
        if (dialog.getMaxHeight() == USE_COMPUTED_SIZE) {
            dialog.setMaxHeight(USE_PREF_SIZE);
        }
        getChildren().setAll(dialog);
        setVisible(true);
        applyCss();
        controls()
                .filter(control -> control.getStyleClass().contains("primary"))
                .findFirst()
                .ifPresentOrElse(Node::requestFocus, this::holdFocus);
    }

    void close() {
        setVisible(false);
        getChildren().clear();
        if (focusedBefore != null) {
            focusedBefore.requestFocus();
            focusedBefore = null;
        }
    }

    /** Takes the focus back if it has strayed outside. */
    void holdFocus() {
        for (Node node = getScene().getFocusOwner(); node != null; node = node.getParent()) {
            if (equals(node)) {
                return;
            }
        }
        controls().findFirst().orElse(this).requestFocus();
    }

    private Stream<Node> controls() {
        return within(this).filter(node -> node.isFocusTraversable() && !node.isDisabled());
    }

    private static Stream<Node> within(Parent parent) {
        return parent.getChildrenUnmodifiable().stream()
                .filter(Node::isVisible)
                .flatMap(child -> child instanceof Parent inner
                        ? Stream.concat(Stream.of(child), within(inner))
                        : Stream.of(child));
    }
}
