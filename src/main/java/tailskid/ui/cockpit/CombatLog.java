package tailskid.ui.cockpit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import tailskid.engine.aircraft.Side;
import tailskid.engine.log.LogLine;
import tailskid.ui.kit.Parts;

/** The latest entries that matter, as many as fit whole, with the newest last. */
public final class CombatLog extends Instrument {
    /** More than the tallest window has room for. */
    private static final int MOST = 24;

    private final Tail tail = new Tail();
    private final Label empty = Parts.label("Nothing to report yet.", "note", "log-empty");
    private Map<Seen, LogEntry> entries = Map.of();
    private Runnable onShowAll = () -> {};

    /** A line with its index in the log, which tells it from an identical one. */
    private record Seen(int index, LogLine line, Side viewer) {}

    public CombatLog() {
        super("combat-log");
        Button showAll = button("show-all", "Show all (L)", () -> onShowAll.run(), "link");
        getChildren().addAll(caption("COMBAT LOG", showAll), empty, tail);
        setVgrow(tail, Priority.ALWAYS);
        setVgrow(this, Priority.ALWAYS);
    }

    /** Leaves out routine lines, unless there are no others. Good news for the viewer is green, and bad news red. */
    public void show(List<LogLine> lines, Side viewer) {
        boolean quiet = lines.stream().allMatch(LogLine::routine);
        List<Seen> worthy = IntStream.range(0, lines.size())
                .filter(index -> quiet || !lines.get(index).routine())
                .mapToObj(index -> new Seen(index, lines.get(index), viewer))
                .toList();
        Map<Seen, LogEntry> latest = new LinkedHashMap<>();
        for (Seen seen : worthy.subList(Math.max(0, worthy.size() - MOST), worthy.size())) {
            LogEntry kept = entries.get(seen);
            latest.put(seen, kept == null ? LogEntry.brief(seen.line(), viewer) : kept);
        }
        if (!latest.equals(entries)) {
            entries = latest;
            tail.getChildren().setAll(latest.values());
        }
        Parts.show(empty, lines.isEmpty());
    }

    public void setOnShowAll(Runnable action) {
        onShowAll = action;
    }

    /** Shows as many of its last children as fit, and asks for no room of its own. */
    private static final class Tail extends Pane {
        Tail() {
            setPrefSize(0, 0);
        }

        @Override
        protected void layoutChildren() {
            List<Node> children = getChildren();
            int first = children.size();
            double room = getHeight();
            while (first > 0 && heightOf(children.get(first - 1)) <= room) {
                first--;
                room -= heightOf(children.get(first));
            }
            double y = 0;
            for (int i = 0; i < children.size(); i++) {
                Node child = children.get(i);
                child.setVisible(i >= first);
                if (i >= first) {
                    child.resizeRelocate(0, y, getWidth(), heightOf(child));
                    y += heightOf(child);
                }
            }
        }

        private double heightOf(Node child) {
            return snapSizeY(child.prefHeight(getWidth()));
        }
    }
}
