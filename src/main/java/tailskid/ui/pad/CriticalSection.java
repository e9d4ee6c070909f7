package tailskid.ui.pad;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import tailskid.engine.aircraft.Critical;
import tailskid.ui.kit.Parts;

/** The critical hits taken, and in the room left over those that may yet come. */
final class CriticalSection extends Section {
    private static final int PRINTED = 6;
    /** Those that an aircraft can fly on with, in the order in which they earn a place on the form. */
    private static final List<Critical> LASTING = List.of(
            Critical.PILOT_WOUNDED,
            Critical.OBSERVER_KILLED,
            Critical.CONTROLS_DAMAGED,
            Critical.STRUTS_SHOT_AWAY,
            Critical.ENGINE_DAMAGED,
            Critical.ENGINE_STOPPED,
            Critical.GUNS_JAMMED);

    private final GridPane grid = Parts.styled(new GridPane(), "critical-grid");
    private final List<Label> lines = new ArrayList<>();
    private boolean takenOnly;

    CriticalSection() {
        super("critical-section");
        getChildren().addAll(title("CRITICAL HITS"), grid);
    }

    /** Leaves out, from the next reading on, the critical hits that have not been taken. */
    void setTakenOnly(boolean only) {
        takenOnly = only;
    }

    @Override
    public void show(Reading reading) {
        List<Critical> listed = listed(reading);
        resize(grid, lines, listed.size(), CriticalSection::line);
        int rows = (listed.size() + 1) / 2;
        for (int i = 0; i < listed.size(); i++) {
            Critical critical = listed.get(i);
            boolean taken = reading.aircraft().damage().has(critical);
            Label line = lines.get(i);
            line.setText(critical.label());
            mark(line, "taken", taken);
            mark(line.getGraphic(), "crossed", taken);
            explain(
                    line,
                    critical.label() + ": "
                            + Remarks.meaning(critical, reading.rules().tables()));
            GridPane.setConstraints(line, i / rows, i % rows);
        }
        Parts.show(this, reading.rules().isTournament() && !listed.isEmpty());
    }

    private List<Critical> listed(Reading reading) {
        Set<Critical> listed = EnumSet.noneOf(Critical.class);
        listed.addAll(reading.aircraft().damage().criticals());
        for (Critical critical : LASTING) {
            boolean possible =
                    critical != Critical.OBSERVER_KILLED || reading.type().isTwoSeater();
            if (possible && !takenOnly && listed.size() < PRINTED) {
                listed.add(critical);
            }
        }
        return listed.stream().sorted(Comparator.comparing(LASTING::indexOf)).toList();
    }

    private static Label line() {
        Label line = Parts.label("", "critical");
        line.setGraphic(new Box("tick-box"));
        return line;
    }
}
