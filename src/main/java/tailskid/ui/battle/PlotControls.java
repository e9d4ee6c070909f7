package tailskid.ui.battle;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import tailskid.common.Lists;
import tailskid.common.Ruling;
import tailskid.common.Words;
import tailskid.engine.aircraft.Aerobatic;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Plot;
import tailskid.engine.game.Seat;
import tailskid.engine.map.Position;
import tailskid.engine.pilot.Guess;
import tailskid.engine.rules.Course;
import tailskid.session.Liveries;
import tailskid.session.plan.Forecast;
import tailskid.session.plan.Notice;
import tailskid.session.plan.Planner;
import tailskid.ui.board.EnemyReach;
import tailskid.ui.board.KnownPlot;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Badge;

/** What planning a move gains under secret orders: aerobatics, the plots that are known, and the enemies' reach. */
record PlotControls(ModeContext context, Seat seat, Planner planner) {

    private static final Map<Aerobatic, KeyCode> KEYS =
            Map.of(Aerobatic.LOOP, KeyCode.O, Aerobatic.IMMELMANN, KeyCode.I, Aerobatic.SPLIT_S, KeyCode.U);

    static Optional<Aerobatic> aerobaticOn(KeyCode key) {
        return Lists.first(List.of(Aerobatic.values()), aerobatic -> KEYS.get(aerobatic) == key);
    }

    /** A button that is refused stays pressable, so that it can say why. */
    Node aerobatics(Consumer<Aerobatic> fly) {
        return MovePanel.buttons(Lists.mapped(List.of(Aerobatic.values()), aerobatic -> {
            Ruling<Course> course = planner.courseOf(aerobatic);
            Button button = Buttons.of(
                    Parts.styleOf(aerobatic),
                    aerobatic.label(),
                    requireNonNull(KEYS.get(aerobatic)).getName(),
                    () -> fly.accept(aerobatic));
            button.pseudoClassStateChanged(PseudoClass.getPseudoClass("refused"), !course.isAllowed());
            button.pseudoClassStateChanged(
                    PseudoClass.getPseudoClass("on"), planner.course().aerobatic() == aerobatic);
            return Parts.explained(
                    button,
                    course.refusal()
                            .map(Words::capitalised)
                            .orElseGet(() -> "Ends at " + course.orThrow().end()));
        }));
    }

    /** The map cannot show how high each enemy is likely to end. */
    List<Node> heights(Guess guess) {
        return guess.whereabouts().stream()
                .filter(it -> !it.likely().isEmpty())
                .<Node>map(it -> {
                    String lowest = it.lowest() == it.highest() ? "" : Words.number(it.lowest()) + " to ";
                    Label row = Parts.label("at a guess, " + lowest + Position.metres(it.highest()), "note");
                    row.setGraphic(Badge.of(context.client().liveries().of(it.aircraft()), 17));
                    return row;
                })
                .toList();
    }

    void draw(Optional<Guess> guess) {
        Liveries liveries = context.client().liveries();
        context.board()
                .showCone(planner.forecast().allowed().map(Forecast::cone).orElse(List.of()));
        context.board().showPlots(knownPlots(liveries));
        context.board()
                .showEnemyReach(guess.stream()
                        .flatMap(it -> it.whereabouts().stream())
                        .map(it -> new EnemyReach(liveries.of(it.aircraft()), it.hexes(), it.likely()))
                        .toList());
    }

    /** Who will see this plot, and whether the seat's standing order would keep its guns quiet. */
    List<Node> warnings() {
        Battle battle = context.client().battle();
        List<Notice> notices = new ArrayList<>(Lists.mapped(
                battle.segment().plotting().pursuersOf(planner.aircraft().id()),
                id -> Notice.danger(battle.nameOf(id) + " tails you, and will see this plot")));
        if (seat.returnFire() == Seat.ReturnFire.UNLESS_JAM
                && Lists.any(planner.aircraft().guns(), gun -> battle.chanceOfJam(gun) > 0)) {
            notices.add(Notice.quiet("Your standing order rests a hot gun, except against a quarry."));
        }
        return Lists.mapped(notices, notice -> Parts.paragraph(notice.text(), "note", Parts.styleOf(notice.tone())));
    }

    private List<KnownPlot> knownPlots(Liveries liveries) {
        Battle battle = context.client().battle();
        List<KnownPlot> known = new ArrayList<>();
        for (Plot plot : context.lockedPlots().knownTo(context.client().view(seat.side()))) {
            Aircraft aircraft = battle.aircraft(plot.aircraft());
            plot.course(battle)
                    .orThrow()
                    .ifPresent(course -> known.add(new KnownPlot(
                            liveries.of(aircraft.id()),
                            aircraft.type().outline(),
                            Lists.join(List.of(course.start().hex()), course.hexes()),
                            course.end(),
                            aircraft.callsign()
                                    + (course.leavesTheMap()
                                            ? " leaves"
                                            : " ends at "
                                                    + Position.metres(
                                                            course.end().altitude())))));
        }
        return known;
    }
}
