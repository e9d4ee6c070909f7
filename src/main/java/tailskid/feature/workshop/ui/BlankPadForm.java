package tailskid.feature.workshop.ui;

import java.util.Arrays;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import tailskid.feature.workshop.PadEntry;
import tailskid.ui.kit.Parts;

/** The pad's values, to type in directly. */
final class BlankPadForm extends VBox {
    private final Controls controls;

    BlankPadForm(Controls controls) {
        this.controls = controls;
        getStyleClass().addAll("control-list", "blank-pad");
        getChildren()
                .add(Parts.paragraph(
                        "Type figures of your own. The aircraft is marked as hand-set wherever it appears.", "note"));
        Arrays.stream(PadEntry.values())
                .filter(entry -> !PadEntry.LEFT.contains(entry) && !PadEntry.RIGHT.contains(entry))
                .forEach(entry -> line(entry.label(), List.of(entry)));
        getChildren().add(Controls.caption("Maneuver", "MP for 1, 2 and 3 hexsides"));
        line("Left", PadEntry.LEFT);
        line("Right", PadEntry.RIGHT);
    }

    private void line(String title, List<PadEntry> entries) {
        Bench bench = controls.bench();
        Label complaint = Controls.complaint();
        HBox line = Parts.row("labelled", Parts.label(title, "medium"), Parts.spring());
        for (PadEntry entry : entries) {
            line.getChildren()
                    .add(controls.whole(
                            entry.label(),
                            entry.unit(),
                            entry.step(),
                            () -> entry.on(bench.board().lastPad()),
                            value -> bench.sketch().withEntry(entry, value),
                            complaint));
        }
        getChildren().add(new VBox(entries.size() > 1 ? Parts.styled(line, "costs") : line, complaint));
    }
}
