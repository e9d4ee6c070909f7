package tailskid.ui.pad;

import java.util.List;
import javafx.scene.control.Label;
import tailskid.common.Lists;
import tailskid.engine.aircraft.ManeuverSchedule;
import tailskid.ui.kit.Parts;

/** The maneuver rosette in one line, for a brief pad. */
final class TurnCostSection extends Section {
    private final Label left = Parts.label("", "turn-costs");
    private final Label right = Parts.label("", "turn-costs");

    TurnCostSection() {
        super("turn-cost-section");
        getChildren()
                .add(Parts.row(
                        "pad-caption",
                        title("MP TO TURN"),
                        Parts.spring(),
                        Parts.label("left", "pad-remark"),
                        left,
                        Parts.label("right", "pad-remark"),
                        right));
        explain(this, "The movement points (MP) that it costs to turn one, two or three hexsides in one hex.");
    }

    @Override
    public void show(Reading reading) {
        ManeuverSchedule now = reading.performance().maneuver();
        left.setText(words(now.left()));
        right.setText(words(now.right()));
        List.of(left, right)
                .forEach(
                        costs -> mark(costs, "worse", !now.equals(reading.type().maneuver())));
    }

    private static String words(List<Integer> costs) {
        return String.join(" ", Lists.mapped(costs, String::valueOf));
    }
}
