package tailskid.feature.workshop.ui;

import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import tailskid.feature.workshop.Change;
import tailskid.ui.kit.Parts;

/** Small signs that the workshop's parts share. A triangle says better or worse, whichever way the number went. */
final class Marks {
    private Marks() {}

    static void show(Label mark, Optional<Change.Shift> shift) {
        mark.setText(shift.map(it -> (it.better() ? "▲ " : "▼ ") + it.size()).orElse(""));
        mark.setAccessibleText(shift.map(it -> (it.better() ? "better: " : "worse: ") + it.size())
                .orElse(""));
        mark.getStyleClass()
                .setAll("label", "shift", shift.filter(Change.Shift::better).isPresent() ? "good" : "danger");
        mark.setMinWidth(Region.USE_PREF_SIZE);
    }

    /** A line of a chart's key. */
    static Label key(String text, String styleClass) {
        Label key = Parts.label(text, "note");
        key.setGraphic(Parts.styled(new Region(), "swatch", styleClass));
        return key;
    }
}
