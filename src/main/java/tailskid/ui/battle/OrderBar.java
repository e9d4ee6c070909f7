package tailskid.ui.battle;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tailskid.engine.rules.Course;
import tailskid.session.plan.Notice;
import tailskid.ui.kit.Keyboard;
import tailskid.ui.kit.Parts;

/** The bar under the map: the order being made, what it comes to, and the buttons that give it. */
final class OrderBar extends HBox {

    private final HBox lead = Parts.row("lead");
    private final Label headline = Parts.label("", "strong");
    private final Label detail = Parts.label("");
    private final HBox before = Parts.row("actions");
    private final HBox after = Parts.row("actions");
    private final Button undo;

    OrderBar(Runnable onUndo) {
        undo = Buttons.of("undo", "Undo", Keyboard.CURRENT.shortcutName(KeyCode.Z), onUndo);
        VBox status = Parts.column("status", headline, detail);
        status.setPrefWidth(0);
        status.setMinWidth(0);
        setHgrow(status, Priority.ALWAYS);
        headline.setId("order-headline");
        detail.setId("order-detail");
        getChildren().addAll(lead, status, Parts.row("actions", before, undo, after));
        getStyleClass().add("order-bar");
    }

    void show(String text, Notice notice, Node... buttons) {
        headline.setText(text);
        detail.setText(notice.text());
        detail.getStyleClass().setAll("label", "note", Parts.styleOf(notice.tone()));
        after.getChildren().setAll(buttons);
    }

    /** Shows a path, step by step, at the left. */
    void showPath(@Nullable Course course) {
        lead.getChildren().setAll(course == null ? List.of() : List.of(new PathStrip(course)));
        Parts.show(lead, course != null);
    }

    /** Undo stays pressable when it is refused, so that it can say why. */
    void showUndo(boolean possible) {
        undo.pseudoClassStateChanged(PseudoClass.getPseudoClass("refused"), !possible);
    }
}
