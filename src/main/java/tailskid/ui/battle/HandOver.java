package tailskid.ui.battle;

import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tailskid.engine.game.Seat;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Insignia;

/** Covers the screen until only those who may see a secret are looking. */
final class HandOver extends StackPane {

    HandOver(Seat seat, String task, Runnable onReady) {
        VBox card = Parts.column(
                "card",
                Insignia.badge(seat.side(), 56),
                Parts.paragraph("Pass the mouse to " + seat.name(), "display"),
                Parts.paragraph(
                        seat.side().enemy().plural() + ", look away. " + seat.name() + " is about to " + task + "."),
                Buttons.of("hand-over", "Nobody else is looking", "Enter", onReady, "primary"));
        getChildren().add(card);
        getStyleClass().add("hand-over");
    }
}
