package tailskid.ui.briefing;

import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import tailskid.engine.aircraft.Side;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.VictoryRule;
import tailskid.session.Briefing;
import tailskid.ui.kit.Parts;

/** The paper with the story, the missions and the victory conditions. */
final class OrdersSheet {

    private OrdersSheet() {}

    static Node of(Briefing briefing) {
        Scenario scenario = briefing.setup().scenario();
        VBox sheet = Parts.column("orders-sheet", Parts.label("The situation", "heading", "ruled"));
        List<Node> lines = sheet.getChildren();
        scenario.story()
                .lines()
                .filter(line -> !line.isBlank())
                .forEach(line -> lines.add(Parts.paragraph(line, "story")));
        if (!briefing.weather().isEmpty()) {
            lines.add(Parts.named("weather", entry("Weather", "weather", String.join(" ", briefing.weather()))));
        }
        for (Side side : Side.values()) {
            briefing.missions(side)
                    .forEach(mission -> lines.add(entry(side.adjective() + " mission", side.id(), mission)));
        }
        lines.add(Parts.label("Who wins", "heading", "ruled"));
        lines.add(Parts.paragraph("The first of these that holds decides.", "note"));
        List<VictoryRule> victory = briefing.victory();
        for (int index = 0; index < victory.size(); index++) {
            VictoryRule rule = victory.get(index);
            lines.add(Parts.row(
                    "condition",
                    Parts.label(String.valueOf(index + 1), "pen", "condition-number"),
                    entry(rule.winner().label(), Parts.styleOf(rule.winner()), rule.text())));
        }
        briefing.footnotes().forEach(note -> lines.add(Parts.paragraph(note, "note")));
        if (scenario.credit() != null) {
            lines.add(Parts.paragraph(scenario.credit(), "note", "credit"));
        }
        return sheet;
    }

    private static Node entry(String caption, String styleClass, String text) {
        return new VBox(Parts.label(caption.toUpperCase(Locale.ROOT), "caps", styleClass), Parts.paragraph(text));
    }
}
