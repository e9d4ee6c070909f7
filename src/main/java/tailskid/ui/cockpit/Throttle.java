package tailskid.ui.cockpit;

import java.util.Comparator;
import java.util.function.IntConsumer;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.Flight;
import tailskid.ui.kit.Parts;

/** The speed dial, with a button to either side of the chosen speed. */
public final class Throttle extends Instrument {
    private static final double RADIUS = 67;
    private static final double COMPACT_RADIUS = 59;

    private final Label last = Parts.label("", "last-speed");
    private final Label readout = Parts.label("", "strong", "speed-readout");
    private final StackPane mount = new StackPane();
    private final Button slower = button("slower", "−", () -> nudge(-1), "nudge");
    private final Button faster = button("faster", "+", () -> nudge(1), "nudge");
    private IntConsumer onPick = speed -> {};
    private @Nullable Speeds speeds;
    private boolean compact;

    public Throttle() {
        super("throttle");
        setMinHeight(USE_PREF_SIZE);
        HBox caption = caption("THROTTLE", last);
        Parts.explained(
                caption,
                "The gold arc covers the speeds open to this move, and the red arc those lost to damage. The dashed"
                        + " needle is the last move's speed.");
        getChildren()
                .addAll(caption, mount, Parts.row("nudges", slower, Parts.spring(), readout, Parts.spring(), faster));
    }

    public void show(Speeds model) {
        if (!model.equals(speeds)) {
            speeds = model;
            draw(model);
        }
    }

    /** Reports speeds that are not legal too, so that the screen can say why not. */
    public void setOnPick(IntConsumer action) {
        onPick = action;
    }

    @Override
    public void setCompact(boolean small) {
        super.setCompact(small);
        compact = small;
        if (speeds != null) {
            draw(speeds);
        }
    }

    private void draw(Speeds model) {
        String lastMove = (compact ? "last " : "last move ") + model.last();
        last.setText(model.last() == Flight.ANY_SPEED ? "" : lastMove);
        readout.setText("Speed " + (model.indicated() == Flight.ANY_SPEED ? "–" : model.indicated()));
        slower.setDisable(model.chosen() == null);
        faster.setDisable(model.chosen() == null);
        mount.getChildren().setAll(new Dial(model, compact ? COMPACT_RADIUS : RADIUS, this::pick));
    }

    /** Goes to the next legal speed that way, over any gap, or tries the very next speed if there is none. */
    private void nudge(int direction) {
        if (speeds != null) {
            int from = speeds.indicated();
            pick(speeds.legal().stream()
                    .filter(speed -> (speed - from) * direction > 0)
                    .min(Comparator.comparingInt(speed -> Math.abs(speed - from)))
                    .orElse(from + direction));
        }
    }

    private void pick(int speed) {
        if (speeds != null && speeds.chosen() != null) {
            onPick.accept(speed);
        }
    }
}
