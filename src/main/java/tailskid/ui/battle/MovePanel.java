package tailskid.ui.battle;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.shape.Rectangle;
import tailskid.ui.kit.Parts;

/** The rows of the panel over the map while a move is planned. */
final class MovePanel {

    private final List<Node> rows = new ArrayList<>();

    MovePanel add(List<Node> more) {
        rows.addAll(more);
        return this;
    }

    MovePanel addPair(Button... buttons) {
        for (Button button : buttons) {
            button.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(button, Priority.ALWAYS);
        }
        return add(List.of(Parts.row("quick-moves", buttons)));
    }

    /** What the shades of danger stand for. */
    MovePanel addDangerKey() {
        HBox key = Parts.row("danger-key", Parts.label("Enemy's next shot", "note"), Parts.spring());
        for (String grade : List.of("slight", "middling", "grave")) {
            key.getChildren().add(Parts.styled(new Rectangle(14, 12), "marked-hex", "danger-" + grade));
        }
        key.getChildren().add(Parts.label("3+ hits", "note"));
        return add(List.of(key));
    }

    List<Node> rows() {
        return rows;
    }
}
