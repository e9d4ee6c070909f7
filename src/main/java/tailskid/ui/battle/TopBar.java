package tailskid.ui.battle;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tailskid.engine.game.Battle;
import tailskid.engine.game.SideView;
import tailskid.engine.game.Step;
import tailskid.engine.game.TurnOrder;
import tailskid.session.Livery;
import tailskid.session.plan.Notice;
import tailskid.session.plan.Situation;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Badge;

/** The turn, the step, who is up and what they are trying to do. */
final class TopBar extends HBox {

    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    private final Label turn = Parts.label("", "turn");
    private final Label limit = Parts.label("", "turn-limit");

    private final Map<Step, Label> steps = new EnumMap<>(Step.class);
    private final StackPane badge = Parts.styled(new StackPane(), "badge");
    private final Label who = Parts.label("", "lead");
    private final Label detail = Parts.label("", "note");
    private final HBox up = Parts.row("up", badge, Parts.column("lines", who, detail));
    private final Label objective = Parts.label("", "lead");
    private final HBox progress = Parts.row("progress");
    private final ClockFace moveClock = new ClockFace();

    TopBar(boolean showsLimit, TurnOrder turnOrder, Runnable rules, Runnable menu) {
        Parts.show(limit, showsLimit);
        Map<Step, String> names = turnOrder.plots()
                ? Map.of(Step.PLOT, "Plot", Step.MOVE, "Fly", Step.ATTACK, "Fire")
                : Map.of(Step.MOVE, "Move", Step.ATTACK, "Attack", Step.DEFEND, "Defend");
        names.forEach((step, name) -> steps.put(step, Parts.label(name, "step")));
        steps.values().iterator().next().getStyleClass().add("first");
        steps.keySet()
                .removeIf(step -> step == Step.DEFEND && !turnOrder.steps().contains(step));
        HBox clock = Parts.row("clock", turn, limit);
        HBox sequence = Parts.row("steps", steps.values().toArray(Node[]::new));
        VBox aim = Parts.column("aim", objective, progress);
        Label logo = Parts.label("Tailskid", "logo");
        List.of(logo, clock, sequence).forEach(part -> part.setMinWidth(USE_PREF_SIZE));
        aim.setPrefWidth(0);
        aim.setMinWidth(0);
        setHgrow(aim, Priority.ALWAYS);
        who.setId("whose-turn");
        getChildren()
                .addAll(
                        logo,
                        clock,
                        sequence,
                        up,
                        aim,
                        moveClock,
                        Buttons.of("rules", "Rules", "F1", rules),
                        Buttons.of("menu", "Menu", "Esc", menu));
        getStyleClass().add("top-bar");
    }

    void showSituation(SideView view) {
        Battle battle = view.battle();
        Step step = battle.segment().step();
        turn.setText(step == Step.SET_UP ? "Set-up" : "Turn " + battle.turn());
        if (battle.turnOrder().plots()) {
            requireNonNull(steps.get(Step.PLOT))
                    .setText("Plot " + battle.sky().moveLength().round());
        }
        limit.setText(step == Step.SET_UP ? "" : " of " + battle.scenario().turnLimit());
        lightStep(battle.isOver() ? Step.SET_UP : step == Step.ARRIVE ? Step.MOVE : step);

        Situation situation = new Situation(view);
        objective.setText(situation.objective());
        progress.getChildren().clear();
        for (Notice notice : situation.progress()) {
            String dot = progress.getChildren().isEmpty() ? "" : " · ";
            progress.getChildren().add(Parts.label(dot + notice.text(), "note", Parts.styleOf(notice.tone())));
        }
    }

    ClockFace clock() {
        return moveClock;
    }

    void lightStep(Step step) {
        steps.forEach((one, label) -> label.pseudoClassStateChanged(CURRENT, one == step));
    }

    /** Among several people, the block that names who is up takes their colour. */
    void colourUp(Livery livery) {
        up.getStyleClass().addAll("coloured", Badge.styleOf(livery));
    }

    void showUp(Node emblem, String headline, String more) {
        badge.getChildren().setAll(emblem);
        who.setText(headline);
        detail.setText(more);
        up.getStyleClass().setAll("up");
    }
}
