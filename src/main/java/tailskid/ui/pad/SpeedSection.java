package tailskid.ui.pad;

import java.util.Objects;
import javafx.scene.control.Label;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.rules.Performance;

/** A box for each speed: the last one ringed, the chosen one gold, and those lost to damage struck out. */
public final class SpeedSection extends Section {
    private final Label remark = remark();
    private final BoxRow row = new BoxRow();

    public SpeedSection() {
        super("speed-section");
        getChildren().addAll(caption(title("SPEED"), remark), row);
    }

    @Override
    public void show(Reading reading) {
        AircraftType type = reading.type();
        Performance now = reading.performance();
        int speed = type.minSpeed();
        for (Box box : row.boxes(type.maxSpeed() - type.minSpeed() + 1)) {
            box.print(String.valueOf(speed));
            box.mark("last", speed == reading.aircraft().speed())
                    .mark("chosen", Objects.equals(reading.chosenSpeed(), speed))
                    .mark("lost", speed > now.maxSpeed());
            speed++;
        }
        remark.setText(now.gliding() ? "gliding" : "dive at " + now.diveSpeed() + " or less");
        explain(
                this,
                "Speed gives the movement points (MP) of a move, and changes by at most "
                        + reading.rules().flight().speedChange()
                        + " from one move to the next. The last move's speed is ringed, the one chosen now is gold,"
                        + " and those lost to damage are struck out.");
    }
}
