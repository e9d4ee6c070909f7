package tailskid.ui.cockpit;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.Side;
import tailskid.engine.log.LogLine;
import tailskid.ui.kit.Parts;

/** Every line of the log with its reasons, in a list that opens at the newest. */
final class FullLog extends Instrument {
    private final ListView<LogLine> list = new ListView<>() {
        @Override
        public void requestFocus() {
            // A click on a line must not take the keyboard from the screen.
        }
    };

    public FullLog() {
        super("full-log");
        list.setAccessibleText("The log");
        list.setPlaceholder(Parts.label("Nothing to report yet.", "note"));
        setVgrow(list, Priority.ALWAYS);
        getChildren().add(list);
    }

    void show(List<LogLine> lines, Side viewer) {
        list.setCellFactory(view -> new EntryCell(viewer));
        list.getItems().setAll(lines);
        list.scrollTo(Math.max(0, lines.size() - 1));
    }

    private static final class EntryCell extends ListCell<LogLine> {
        private final Side viewer;

        EntryCell(Side viewer) {
            this.viewer = viewer;
            // With no width of its own a cell takes the list's, and its text wraps.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable LogLine line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(empty || line == null ? null : LogEntry.full(line, viewer));
        }

        @Override
        protected double computePrefHeight(double width) {
            Node entry = getGraphic();
            return entry == null ? super.computePrefHeight(width) : entry.prefHeight(width);
        }

        @Override
        protected void layoutChildren() {
            super.layoutChildren();
            if (getGraphic() != null) {
                getGraphic().resizeRelocate(0, 0, getWidth(), getHeight());
            }
        }
    }
}
