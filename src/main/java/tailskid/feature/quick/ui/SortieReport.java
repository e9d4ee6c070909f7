package tailskid.feature.quick.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import tailskid.feature.quick.Practice;
import tailskid.feature.quick.Score;
import tailskid.feature.quick.Scores;
import tailskid.session.Table;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Pickers;
import tailskid.ui.result.ResultScreen;
import tailskid.ui.shell.Screen;
import tailskid.ui.shell.Shell;

/** The combat report of a sortie, with its score and a key for each next step. */
final class SortieReport implements Screen {

    private final Map<KeyCode, Button> ways = new LinkedHashMap<>();
    private final ResultScreen report;

    SortieReport(Shell shell, PracticeFlow practiceFlow, Table table, Practice practice, Scores scores) {
        add("change-sortie", "Change…", KeyCode.C, () -> practiceFlow.choose(practice));
        add("retry", "Retry this seed", KeyCode.R, () -> practiceFlow.fly(practice));
        add(
                "next-sortie",
                "Next sortie",
                KeyCode.N,
                () -> practiceFlow.fly(practice.withSeed(practiceFlow.freshSeed())),
                "primary");
        Node sheet = sheet(practice, Score.of(table), Score.standing(practice, table, scores));
        report = new ResultScreen(shell, table, List.of(sheet), List.copyOf(ways.values()));
    }

    @Override
    public Parent root() {
        return report.root();
    }

    @Override
    public void keyPressed(KeyEvent key) {
        Button way = ways.get(key.getCode());
        if (way == null) {
            report.keyPressed(key);
        } else {
            key.consume();
            way.fire();
        }
    }

    private void add(String id, String text, KeyCode key, Runnable action, String... styleClasses) {
        ways.put(key, Parts.named(id, Parts.keyButton(text, key.getName(), action, styleClasses)));
    }

    private static Node sheet(Practice practice, Score score, String standing) {
        VBox sheet = Parts.column(
                "score-sheet",
                Parts.row(
                        "score-head",
                        Parts.label(score.total() + " points", "display", "total"),
                        Parts.paragraph(standing, "strong", "danger"),
                        Parts.spring(),
                        Parts.paragraph(practice.title(), "medium")));
        for (Score.Reason reason : score.reasons()) {
            boolean earned = reason.points() > 0;
            sheet.getChildren()
                    .add(Parts.row(
                            "score-line",
                            Parts.label(reason.name(), earned ? "strong" : "quiet", "score-name"),
                            Parts.label(reason.detail(), "quiet"),
                            Parts.spring(),
                            Parts.label(
                                    earned ? "+" + reason.points() : "–", earned ? "pen" : "quiet", "score-figure")));
        }
        return Pickers.dressed(Parts.named("score", sheet));
    }
}
