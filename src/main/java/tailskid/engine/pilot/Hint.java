package tailskid.engine.pilot;

import java.util.List;
import tailskid.engine.game.Order;
import tailskid.engine.game.SideView;
import tailskid.engine.rules.Course;
import tailskid.engine.rules.Shot;

/**
 * The expert's move for an aircraft. Finding it can take some tenths of a second, so a window asks on another thread.
 *
 * @param shots those that the expert would then take
 * @param reason why, in a sentence
 */
public record Hint(Order.Fly order, Course course, List<Shot> shots, String reason) {
    /** For an aircraft of the view's side that is flying and has yet to move. */
    public static Hint of(SideView view, String aircraft) {
        if (view.battle().turnOrder().plots()) {
            return of(new Guess(view, view.battle().aircraft(aircraft)), view);
        }
        Strategy strategy = new Strategy(view);
        Lookahead lookahead =
                new Lookahead(strategy, view.battle(), view.battle().aircraft(aircraft));
        return of(lookahead.rank().get(0).choice(), strategy, view);
    }

    static Hint of(Guess guess, SideView view) {
        CandidateMove choice = guess.search().best();
        Strategy strategy = new Strategy(view);
        List<Shot> shots = MoveFigures.ofFlown(strategy, view, choice.order(), choice.course())
                .shots();
        return new Hint(
                choice.order(),
                choice.course(),
                shots,
                new MoveExplanation(choice, strategy, view).sentence(guess, shots));
    }

    static Hint of(CandidateMove choice, Strategy strategy, SideView view) {
        String reason = new MoveExplanation(choice, strategy, view).sentence();
        return new Hint(choice.order(), choice.course(), choice.appraisal().shots(), reason);
    }
}
