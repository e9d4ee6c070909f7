package tailskid.ui.battle;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.shape.Rectangle;
import tailskid.common.Words;
import tailskid.session.plan.DangerMap;
import tailskid.ui.kit.Parts;

/** The small parts of the dock while a move is planned. */
final class MovePanel {
    private MovePanel() {}

    /** Buttons that share a row, each with its key under its name. */
    static Node buttons(List<Button> buttons) {
        for (Button button : buttons) {
            button.setMaxWidth(Double.MAX_VALUE);
            button.setContentDisplay(ContentDisplay.BOTTOM);
            HBox.setHgrow(Parts.styled(button, "quick"), Priority.ALWAYS);
        }
        return Parts.row("quick-moves", buttons.toArray(Node[]::new));
    }

    /** What the shades of danger stand for at this speed and height. */
    static Node dangerKey(DangerMap map, boolean guessed) {
        String none = guessed ? "At a guess, no hits at this height" : "Nothing can reach you at this height";
        if (map.isFlat()) {
            return Parts.named(
                    "danger-key",
                    Parts.paragraph(
                            map.most() == 0 ? none : Words.tenths(map.most()) + " hits in every hex at this height",
                            "note"));
        }
        HBox key = Parts.row(
                "danger-key",
                Parts.label(guessed ? "Hits, at a guess" : "Hits risked", "note"),
                Parts.spring(),
                Parts.label(Words.tenths(map.least()), "note"));
        HBox shades = Parts.row("shades");
        for (DangerMap.Grade grade : DangerMap.Grade.values()) {
            shades.getChildren().add(Parts.styled(new Rectangle(16, 12), "marked-hex", MoveAdvice.styleOf(grade)));
        }
        key.getChildren().addAll(shades, Parts.label(Words.tenths(map.most()), "note"));
        return Parts.named("danger-key", key);
    }
}
