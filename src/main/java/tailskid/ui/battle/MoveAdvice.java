package tailskid.ui.battle;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tailskid.common.Words;
import tailskid.engine.game.SideView;
import tailskid.engine.map.Hex;
import tailskid.engine.pilot.Danger;
import tailskid.engine.pilot.Hint;
import tailskid.engine.rules.Ending;
import tailskid.session.plan.Notice;
import tailskid.session.plan.Planner;
import tailskid.ui.board.MarkedHex;

/** The aids of a move that need the computer's judgement: the hint, and the shading by danger. */
final class MoveAdvice {

    /** The mean hits at which a hex is shaded as middling danger, and as grave. */
    private static final double MIDDLING = 1.5;

    private static final double GRAVE = 3;

    private final ModeContext context;
    private final SideView view;
    private final Planner planner;
    private @Nullable Danger danger;
    private @Nullable Hint hint;
    private boolean thinking;

    MoveAdvice(ModeContext context, SideView view, Planner planner) {
        this.context = context;
        this.view = view;
        this.planner = planner;
    }

    /** Finds the expert's move in the background, and passes it to the callback. */
    void askForHint(Consumer<Hint> use, Runnable onFailure) {
        if (hint != null) {
            use.accept(hint);
        } else if (!thinking) {
            thinking = true;
            context.client().noteHint();
            context.background()
                    .run(
                            () -> Hint.of(view, planner.aircraft().id()),
                            found -> {
                                thinking = false;
                                hint = found;
                                use.accept(found);
                            },
                            () -> {
                                thinking = false;
                                onFailure.run();
                            });
        }
    }

    boolean isThinking() {
        return thinking;
    }

    /** What to add to the card of the planned move. */
    List<Notice> notices(boolean shading) {
        List<Notice> notices = new ArrayList<>();
        planner.forecast()
                .allowed()
                .filter(forecast -> shading && !forecast.course().leavesTheMap())
                .ifPresent(forecast -> notices.add(danger().at(forecast.after().flight())
                        .map(this::describe)
                        .orElse(Notice.good("No enemy can get a shot at it next"))));
        if (hint != null && hint.order().move().equals(planner.course().move())) {
            notices.add(Notice.good("Hint: " + hint.reason()));
        }
        return notices;
    }

    /** Each hex in reach, shaded by the worst shot that the enemy could take at its safest ending. */
    List<MarkedHex> shading() {
        Map<Hex, Double> least = new LinkedHashMap<>();
        for (Ending ending : planner.endings()) {
            least.merge(
                    ending.hex(),
                    danger().at(ending.flight())
                            .map(worst -> worst.odds().meanHits())
                            .orElse(0.0),
                    Math::min);
        }
        return least.entrySet().stream()
                .filter(hex -> hex.getValue() > 0)
                .map(hex -> new MarkedHex(hex.getKey(), grade(hex.getValue()), ""))
                .toList();
    }

    private static String grade(double meanHits) {
        if (meanHits >= GRAVE) {
            return "danger-grave";
        }
        return meanHits >= MIDDLING ? "danger-middling" : "danger-slight";
    }

    private Notice describe(Danger.Worst worst) {
        return Notice.danger("Next, " + view.battle().nameOf(worst.shot().shooter()) + " could fire at range "
                + worst.shot().range() + ": " + Words.tenths(worst.odds().meanHits()) + " hits");
    }

    private Danger danger() {
        if (danger == null) {
            danger = new Danger(view.battle(), planner.aircraft());
        }
        return danger;
    }
}
