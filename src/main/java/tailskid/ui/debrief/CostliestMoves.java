package tailskid.ui.debrief;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tailskid.common.Background;
import tailskid.common.Lists;
import tailskid.engine.analysis.Mistake;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Seat;
import tailskid.engine.pilot.Comparison;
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
            return List.of(Parts.paragraph("None: no other move shows a clear gain.", "note"));
        }
        return Lists.mapped(mistakes, mistake -> card(mistake, end, onPicked));
    }

    private static Node card(Mistake mistake, Battle end, Consumer<Mistake> onPicked) {
        String title =
                "Turn " + mistake.turn() + ", " + end.nameOf(mistake.flown().aircraft());
        VBox card = Parts.column(
                "mistake",
                Parts.label(title, "strong"),
                Parts.paragraph("Better: " + mistake.better().course().end() + ".", "note"),
                figures(mistake.comparison()));
        return Parts.pressable(card, title, () -> onPicked.accept(mistake));
    }

    /** In each row, the move that has the best of it stands out. */
    private static Node figures(Comparison comparison) {
        GridPane grid = Parts.styled(new GridPane(), "comparison");
        grid.add(figure("Flown", "note"), 1, 0);
        grid.add(figure("Better", "note"), 2, 0);
        for (Comparison.Difference difference : comparison.differences()) {
            boolean gains = difference.gain() > 0;
            Node label = Parts.paragraph(difference.yardstick().label(), "note");
            GridPane.setHgrow(label, Priority.ALWAYS);
            grid.addRow(
                    grid.getRowCount(),
                    label,
                    figure(difference.flownInWords(), gains ? "note" : "strong"),
                    figure(difference.betterInWords(), gains ? "strong" : "note"));
        }
        return grid;
    }

    private static Node figure(String text, String style) {
        return Parts.label(text, style, "compared");
    }
}
