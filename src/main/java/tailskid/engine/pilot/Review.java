package tailskid.engine.pilot;

import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Order;
import tailskid.engine.game.SideView;
import tailskid.engine.rules.Course;

/**
 * The expert's opinion of a move, from what its side could see before making it.
 *
 * @param cost how much worse it is than the expert's own, never below 0; 1 is the loss of an aircraft that matters
 */
public record Review(double cost, Hint better, Comparison comparison) {
    /** Reviews a legal move. */
    public static Review of(SideView view, Order.Fly order) {
        Strategy strategy = new Strategy(view);
        Aircraft aircraft = view.battle().aircraft(order.aircraft());
        if (view.battle().turnOrder().plots()) {
            return ofPlot(
                    view, order, view.navigator(aircraft).plot(order.move()).orThrow());
        }
        Lookahead lookahead = new Lookahead(strategy, view.battle(), aircraft);
        RatedMove best = lookahead.rank().get(0);
        RatedMove flown =
                lookahead.rate(view.navigator(aircraft).plot(order.move()).orThrow());
        Hint better = Hint.of(best.choice(), strategy, view);
        Comparison comparison = Comparison.of(
                MoveFigures.ofFlown(strategy, view, order, flown.choice().course()),
                MoveFigures.ofHint(strategy, view, better));
        return new Review(Math.max(0, best.value() - flown.value()), better, comparison);
    }

    /** A plot is judged by what the enemy might have done, and not by what he did. */
    private static Review ofPlot(SideView view, Order.Fly order, Course course) {
        Strategy strategy = new Strategy(view);
        Guess guess = new Guess(view, view.battle().aircraft(order.aircraft()));
        Hint better = Hint.of(guess, view);

        Comparison comparison = Comparison.of(
                MoveFigures.ofFlown(strategy, view, order, course).guessing(guess),
                MoveFigures.ofHint(strategy, view, better).guessing(guess));
        return new Review(Math.max(0, guess.worth(better.course()) - guess.worth(course)), better, comparison);
    }
}
