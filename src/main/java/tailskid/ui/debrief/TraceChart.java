package tailskid.ui.debrief;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.ToIntFunction;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.analysis.Debrief;
import tailskid.engine.game.Battle;

/** One figure of every aircraft by turn, with a cursor at the turn on show. */
final class TraceChart extends LineChart<Number, Number> {

    private static final int LINE_STYLES = 3;
    private static final int MOST_TICKS = 10;

    private final XYChart.Series<Number, Number> cursor = new XYChart.Series<>();

    TraceChart(Battle end, List<Debrief.Trace> traces, ToIntFunction<Debrief.Point> figure, int step) {
        super(axis(0, end.turn(), 1, MOST_TICKS), rangeOf(traces, figure, step));
        setAnimated(false);
        setCreateSymbols(false);
        setLegendVisible(false);
        for (Debrief.Trace trace : traces) {
            XYChart.Series<Number, Number> series = new XYChart.Series<>();
            trace.points()
                    .forEach(point -> series.getData().add(new XYChart.Data<>(point.turn(), figure.applyAsInt(point))));
            getData().add(series);
        }
        NumberAxis heights = (NumberAxis) getYAxis();
        cursor.getData().add(new XYChart.Data<>(0, heights.getLowerBound()));
        cursor.getData().add(new XYChart.Data<>(0, heights.getUpperBound()));
        getData().add(cursor);
        // Adding a series resets the style classes of all, so these come last.
        cursor.getNode().getStyleClass().setAll("cursor");
        for (int i = 0; i < traces.size(); i++) {
            getData()
                    .get(i)
                    .getNode()
                    .getStyleClass()
                    .setAll(styleOf(end, traces.get(i).aircraft()));
        }
    }

    /** An aircraft's line: its side's colour, and a dash of its own. */
    static String[] styleOf(Battle end, String id) {
        Aircraft aircraft = end.aircraft(id);
        int place = end.sky().of(aircraft.side()).indexOf(aircraft);
        return new String[] {
            "trace", aircraft.side().id(), "dash-" + place % LINE_STYLES, "shade-" + place / LINE_STYLES % 2
        };
    }

    void showTurn(int turn) {
        cursor.getData().forEach(point -> point.setXValue(turn));
    }

    private static NumberAxis rangeOf(List<Debrief.Trace> traces, ToIntFunction<Debrief.Point> figure, int step) {
        IntSummaryStatistics range = traces.stream()
                .flatMap(trace -> trace.points().stream())
                .mapToInt(figure)
                .summaryStatistics();
        return range.getCount() == 0
                ? axis(0, step, step, 1)
                : axis(range.getMin() / step * step, (range.getMax() / step + 1) * step, step, 4);
    }

    private static NumberAxis axis(int from, int to, int step, int mostTicks) {
        int steps = (to - from) / step;
        NumberAxis axis = new NumberAxis(from, to, step * Math.max(1, Math.ceil(steps / (double) mostTicks)));
        axis.setMinorTickVisible(false);
        return axis;
    }
}
