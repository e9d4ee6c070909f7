package tailskid.engine.log;

import tailskid.engine.game.Result;
import tailskid.engine.scenario.Winner;

/** Why a game ended as it did, in words that stand without the list of victory rules. */
public final class ResultWords {
    /** What scenario files may call their last rule, which makes sense only under the others. */
    private static final String CATCH_ALL = "Anything else.";

    private ResultWords() {}

    public static String reason(Result result) {
        return isCatchAll(result.reason()) ? otherwise(result.winner()) : result.reason();
    }

    public static boolean isCatchAll(String text) {
        return text.equals(CATCH_ALL);
    }

    /** The text for a rule with no conditions, which decides when no other holds. */
    public static String otherwise(Winner winner) {
        return switch (winner) {
            case ALLIED -> "The Germans do not achieve their aim.";
            case GERMAN -> "The Allies do not achieve their aim.";
            case DRAW -> "Neither side achieves its aim.";
        };
    }
}
