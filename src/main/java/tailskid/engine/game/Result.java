package tailskid.engine.game;

import tailskid.engine.aircraft.Side;
import tailskid.engine.scenario.Winner;

/**
 * Who won, and how.
 *
 * @param reason for people to read; it may be reworded, so nothing depends on it
 */
public record Result(Winner winner, Code code, String reason) {
    /** How a game came to its end. */
    public enum Code {
        /** By the scenario's victory conditions, or as a draw because none held. */
        JUDGED,
        CONCEDED
    }

    public static Result judged(Winner winner, String reason) {
        return new Result(winner, Code.JUDGED, reason);
    }

    public static Result concededBy(Side side) {
        return new Result(Winner.of(side.enemy()), Code.CONCEDED, "The " + side.plural() + " conceded.");
    }

    Result withoutWords() {
        return new Result(winner, code, "");
    }
}
