package tailskid.ui.cockpit;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tailskid.common.Words;
import tailskid.engine.aircraft.Side;
import tailskid.engine.log.LogLine;
import tailskid.ui.kit.Parts;

/** One line of the log: what happened, and under it the dice, the working and the outcome. */
final class LogEntry extends HBox {
    private LogEntry(LogLine line, Side viewer, boolean spelledOut) {
        Parts.styled(this, "log-entry");
        VBox body =
                Parts.column("log-body", Parts.paragraph(unbroken(line.text()), line.routine() ? "quiet" : "medium"));
        HBox result = Parts.row("log-result");
        line.roll().faces().forEach(face -> result.getChildren().add(new Die(face)));
        Label working = Parts.label(line.working(), "note", "working");
        working.setMinWidth(USE_PREF_SIZE);
        result.getChildren()
                .addAll(working, Parts.spring(), Parts.paragraph(line.outcome(), "outcome", tone(line, viewer)));
        if (!line.roll().faces().isEmpty() || !line.outcome().isEmpty()) {
            body.getChildren().add(result);
        }
        if (spelledOut && !line.reasons().isEmpty()) {
            body.getChildren().add(Parts.paragraph(Words.capitalised(line.reasons()), "note", "reasons"));
        }
        setHgrow(body, Priority.ALWAYS);
        getChildren().addAll(Parts.label("T" + line.turn(), "caps", "log-turn"), body);
    }

    /** With its reasons in a tooltip. */
    static LogEntry brief(LogLine line, Side viewer) {
        LogEntry entry = new LogEntry(line, viewer, false);
        return line.reasons().isEmpty() ? entry : Parts.explained(entry, Words.capitalised(line.reasons()));
    }

    /** With its reasons written out. */
    static LogEntry full(LogLine line, Side viewer) {
        return new LogEntry(line, viewer, true);
    }

    private static String tone(LogLine line, Side viewer) {
        if (line.favours() == null) {
            return "quiet";
        }
        return line.favours() == viewer ? "good" : "danger";
    }

    /** Keeps a height on one line with its unit. */
    private static String unbroken(String text) {
        return text.replace("0 m", "0\u00A0m");
    }
}
