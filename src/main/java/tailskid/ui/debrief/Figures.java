package tailskid.ui.debrief;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import tailskid.common.Words;
import tailskid.engine.analysis.Debrief;
import tailskid.engine.game.Battle;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Insignia;

/** The charts of altitude and damage, and each side's luck. */
final class Figures extends VBox {

    private static final int ALTITUDE_TICK = 100;

    private final List<TraceChart> charts;

    Figures(Battle end, Debrief debrief) {
        TraceChart altitude = new TraceChart(end, debrief.traces(), Debrief.Point::altitude, ALTITUDE_TICK);
        TraceChart damage = new TraceChart(end, debrief.traces(), Debrief.Point::damage, 1);
        charts = List.of(altitude, damage);
        FlowPane legend = Parts.styled(new FlowPane(), "trace-legend");
        for (Debrief.Trace trace : debrief.traces()) {
            Label name = Parts.label(end.nameOf(trace.aircraft()), "note");
            name.setGraphic(Parts.styled(new Line(0, 0, 18, 0), TraceChart.styleOf(end, trace.aircraft())));
            legend.getChildren().add(name);
        }
        getChildren()
                .addAll(
                        Parts.label("ALTITUDE BY TURN, IN METRES", "caps"),
                        altitude,
                        Parts.label("DAMAGE BY TURN", "caps"),
                        damage,
                        legend,
                        Parts.label("LUCK", "caps", "section"));
        debrief.luck().forEach(luck -> getChildren().add(row(luck)));
        getStyleClass().add("figures-panel");
        setId("figures");
    }

    void showTurn(int turn) {
        charts.forEach(chart -> chart.showTurn(turn));
    }

    private static Node row(Debrief.Luck luck) {
        if (luck.shots() == 0) {
            return Parts.row("luck", Insignia.badge(luck.side(), 14), Parts.label("No shot fired", "note"));
        }
        double surplus = luck.hitsScored() - luck.hitsExpected();
        Label balance = Parts.label(
                (surplus < 0 ? "−" : "+") + Words.tenths(Math.abs(surplus)), "strong", surplus < 0 ? "danger" : "good");
        balance.setMinWidth(USE_PREF_SIZE);
        String text = Words.count(luck.hitsScored(), "hit") + " in " + Words.count(luck.shots(), "shot") + "; "
                + Words.tenths(luck.hitsExpected()) + " expected";
        return Parts.row("luck", Insignia.badge(luck.side(), 14), Parts.label(text), Parts.spring(), balance);
    }
}
