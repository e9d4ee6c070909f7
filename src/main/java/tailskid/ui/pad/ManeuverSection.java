package tailskid.ui.pad;

import javafx.scene.control.Label;
import tailskid.engine.rules.Performance;
import tailskid.ui.kit.Parts;

/** The cost of each turn, in the hex that the aircraft would then face. */
public final class ManeuverSection extends Section {
    private final Rosette rosette = new Rosette();

    public ManeuverSection() {
        super("maneuver-section");
        Label remark = remark();
        remark.setText("MP to turn");
        getChildren().addAll(Parts.row("pad-caption", title("MANEUVER"), remark), rosette);
    }

    @Override
    public void show(Reading reading) {
        Performance now = reading.performance();
        rosette.show(now.maneuver(), reading.type());
        explain(
                this,
                "The movement points (MP) that it costs to turn in one hex until the aircraft faces each way. The hex"
                        + " astern gives the cost of turning about to the left, and to the right."
                        + (now.gliding() ? " A glider can make only the gentlest turn." : ""));
    }
}
