package tailskid.ui.pad;

import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import tailskid.common.Words;
import tailskid.ui.kit.Parts;

/** A box for each hit that the aircraft can take, crossed as it takes them. */
public final class DamageSection extends Section {
    private final Label remark = remark();
    private final Label warning = Parts.label("past half, hits slow it", "pad-remark", "footnote");
    private final BoxRow row = new BoxRow();

    public DamageSection() {
        super("damage-section");
        HBox caption = caption(title("DAMAGE"), remark);
        caption.getChildren().add(1, warning);
        getChildren().addAll(caption, row);
    }

    @Override
    public void show(Reading reading) {
        int capacity = reading.type().damageCapacity();
        int half = reading.type().halfCapacity();
        int hits = Math.min(capacity, reading.aircraft().damage().hits());
        boolean slows = reading.rules().isTournament();
        List<Box> boxes = row.boxes(capacity);
        for (int i = 0; i < capacity; i++) {
            boxes.get(i)
                    .mark("crossed", i < hits)
                    .mark("past-half", slows && i >= half)
                    .mark("half-way", slows && i == half);
        }
        remark.setText(reading.hasPilot() ? hits + " of " + capacity : Words.count(capacity, "hit"));
        remark.setMinWidth(USE_PREF_SIZE);
        Parts.show(warning, slows);
        String slowing = " Each hit past the bar, which stands after " + half + ", lowers its top speed and its climb.";
        explain(
                this,
                "A cross for each hit taken. At " + capacity + " the aircraft is shot down." + (slows ? slowing : ""));
    }
}
