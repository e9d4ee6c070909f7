package tailskid.ui.cockpit;

import java.util.List;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tailskid.engine.aircraft.Side;
import tailskid.engine.log.LogLine;
import tailskid.ui.kit.Parts;

/** The whole log, as a dialog that the arrow and page keys scroll. */
public final class LogDialog extends VBox {

    public LogDialog(List<LogLine> lines, Side viewer) {
        FullLog all = new FullLog();
        all.show(lines, viewer);
        setVgrow(all, Priority.ALWAYS);
        getChildren().addAll(Parts.label("The log", "heading"), all);
        getStyleClass().addAll("dialog-card", "whole-log");
    }
}
