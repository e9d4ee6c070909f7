package tailskid.ui.battle;

import java.util.List;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tailskid.common.Words;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Seat;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Insignia;

/** Covers the screen until only those who may see a secret are looking. */
final class HandOver extends StackPane {

    /** For one or more people of one side. */
    HandOver(List<Seat> seats, String task, Runnable onReady) {
        Side side = seats.get(0).side();
        List<String> names = seats.stream().map(Seat::name).distinct().toList();
        VBox card = Parts.column(
                "card",
                Insignia.badge(side, 56),
                Parts.paragraph("Pass the mouse to " + Words.list(names), "display"),
                Parts.paragraph(side.enemy().plural() + ", look away. " + Words.list(names)
                        + (names.size() == 1 ? " is" : " are") + " about to " + task + "."),
                Buttons.of("hand-over", "Nobody else is looking", "Enter", onReady, "primary"));
        getChildren().add(card);
        getStyleClass().add("hand-over");
    }
}
