package tailskid.ui.debrief;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import tailskid.common.Background;
import tailskid.engine.analysis.Mistake;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Seat;
import tailskid.session.Replay;
import tailskid.ui.kit.Parts;

/** Each player's costliest moves, found in the background. */
final class CostliestMoves extends VBox {

    private final List<Background.Job> searches = new ArrayList<>();

    CostliestMoves(Replay replay, Background background, Consumer<Mistake> onPicked) {
        getStyleClass().add("costliest");
        setId("costliest");
        for (Seat seat : replay.judged()) {
            VBox list = Parts.column(
                    "costliest", Parts.label("The expert is going through every move…", "note", "searching"));
            String whose = seat.isPerson() ? seat.name() : seat.side().plural();
            getChildren()
                    .addAll(Parts.label("COSTLIEST MOVES: " + whose.toUpperCase(Locale.ROOT), "caps", "section"), list);
            searches.add(background.run(
                    () -> Mistake.costliest(replay.saved().record(), seat),
                    mistakes -> list.getChildren().setAll(rows(mistakes, replay.end(), onPicked)),
                    () -> list.getChildren().setAll(Parts.label("The expert could not finish.", "note"))));
        }
    }

    void cancel() {
        searches.forEach(Background.Job::cancel);
    }

    private static List<Node> rows(List<Mistake> mistakes, Battle end, Consumer<Mistake> onPicked) {
        if (mistakes.isEmpty()) {
            return List.of(Parts.paragraph("None: the expert finds nothing to better.", "note"));
        }
        return mistakes.stream()
                .<Node>map(mistake -> {
                    String title = "Turn " + mistake.turn() + ", "
                            + end.nameOf(mistake.flown().aircraft());
                    VBox card = Parts.column(
                            "mistake",
                            Parts.label(title, "strong"),
                            Parts.paragraph(
                                    "Better: " + mistake.better().course().end() + ". "
                                            + mistake.better().reason(),
                                    "note"));
                    return Parts.pressable(card, title, () -> onPicked.accept(mistake));
                })
                .toList();
    }
}
