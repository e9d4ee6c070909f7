package tailskid.feature.editor.ui;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import tailskid.common.Words;
import tailskid.feature.editor.Draft;
import tailskid.feature.editor.Fault;
import tailskid.ui.kit.Parts;

/** What is wrong with the draft. Each line leads to its cause. */
final class FaultList {
    private FaultList() {}

    static Region of(Draft draft, Consumer<Fault> reveal) {
        Form lines = new Form(draft, () -> List.of(Fault.of(draft), Fault.oversights(draft.scenario())), form -> {
            List<Fault> faults = Fault.of(draft);
            form.add(
                    faults.isEmpty()
                            ? Parts.label("No problems", "subheading", "good")
                            : Parts.label(Words.count(faults.size(), "problem"), "subheading", "danger"));
            List<String> oversights = Fault.oversights(draft.scenario());
            if (faults.isEmpty()) {
                form.add(
                        oversights.isEmpty()
                                ? Parts.paragraph("It can be played, saved and shared.", "note")
                                : Parts.paragraph(
                                        String.join(" ", oversights) + " See the ready-made rules under Victory.",
                                        "note",
                                        "plan"));
            }
            for (Fault fault : faults) {
                Label line = Parts.paragraph(fault.toString(), "fault");
                form.add(Parts.pressable(line, line.getText(), () -> reveal.accept(fault)));
            }
        });
        return Parts.named("problems", Parts.styled(Parts.scrolling(lines), "editor-card"));
    }
}
