package tailskid.ui.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tailskid.common.Lists;
import tailskid.engine.rules.Move;
import tailskid.session.Liveries;
import tailskid.session.plan.Suggestion;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Badge;

/** The moves that the aids put forward, as a list to pick from. */
final class SuggestionList {
    private SuggestionList() {}

    static List<Node> rows(List<Suggestion> moves, Liveries liveries, Move planned, Consumer<Suggestion> onPicked) {
        List<Node> rows = new ArrayList<>();
        rows.add(Parts.label(heading(moves), "caps"));
        for (Suggestion move : moves) {
            int number = rows.size();
            Button row = Buttons.choice(
                    "best-shot-" + number, "", move.course().move().equals(planned), () -> onPicked.accept(move));
            HBox content = content(number, move, liveries);
            content.prefWidthProperty().bind(row.widthProperty().subtract(14));
            row.setGraphic(content);
            row.setAccessibleText("Move " + number + ": " + move.title() + ", " + move.figure() + " " + move.unit());
            rows.add(Parts.styled(row, "best-shot", move.shot() == null ? "vantage" : "shot"));
        }
        return rows;
    }

    private static String heading(List<Suggestion> moves) {
        int shots = Lists.count(moves, move -> move.shot() != null);
        if (shots == 0) {
            return moves.isEmpty() ? "NO SHOT THIS MOVE" : "NO SURE SHOT: GOOD PLACES";
        }
        return shots == moves.size() ? "BEST SHOTS" : "BEST SHOTS AND GOOD PLACES";
    }

    private static HBox content(int number, Suggestion move, Liveries liveries) {
        Label title = Parts.label(move.title(), "strong");
        Optional.ofNullable(move.about())
                .flatMap(liveries::find)
                .ifPresent(livery -> title.setGraphic(Badge.of(livery, 15)));
        Label figure = Parts.label(move.figure(), "worth");
        Label unit = Parts.label(move.unit(), "note");
        Label flags = Parts.label(String.join(", ", move.flags()), "caution");
        Label key = Parts.label(String.valueOf(number), "key-cap");
        List.of(figure, unit, flags).forEach(label -> label.setMinWidth(Region.USE_PREF_SIZE));
        VBox lines = Parts.column(
                "lines",
                Parts.row("line", title, Parts.spring(), figure, unit),
                Parts.row("line", Parts.label(move.detail(), "note"), Parts.spring(), flags));
        lines.setMinWidth(0);
        HBox.setHgrow(lines, Priority.ALWAYS);
        return Parts.row("content", key, lines);
    }
}
