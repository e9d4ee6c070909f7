package tailskid.engine.pilot;

import java.util.function.DoubleFunction;
import tailskid.common.Words;

/** A figure by which two moves can be set side by side. Hits are averages. */
public enum Yardstick {
    WINS("Wins the game", 3, Yardstick::yesOrNo),
    LOSES("Loses the game", -3, Yardstick::yesOrNo),
    LEAVES("Leaves the fight early", -1, Yardstick::yesOrNo),
    /** It costs both the aircraft and whatever that came for. */
    DEATH("Risk of death", -2, Words::percent),
    BALLOON("Chance to destroy the balloon", 1, Words::percent),
    /** Only what a kill adds to its hits. */
    KILL("Chance of a kill", 0.5, Words::percent),
    HITS("Hits given", 0.06, Words::tenths),
    BOMBS("Chance that the bombs hit", 2, Words::percent),
    WORK("Hexes of mission work", 0.15, Words::number),
    RETURN_FIRE("Hits from return fire", -0.06, Words::tenths),
    GROUND_FIRE("Hits from ground fire", -0.06, Words::tenths),
    /** Less than other hits, since the enemy may find something better to do. */
    REPLY("Hits from the enemy’s best reply", -0.04, Words::tenths),
    TAILING("On an enemy’s tail", 0.06, Yardstick::yesOrNo),
    TAILED("Enemy on its tail", -0.06, Yardstick::yesOrNo),
    GUESSED_HITS("Hits given, at a guess", 0.06, Words::tenths),
    GUESSED_HITS_TAKEN("Hits taken, at a guess", -0.06, Words::tenths),
    GUESSED_TAILING("On his tail, at a guess", 0.08, Words::percent),
    GUESSED_TAILED("Tailed, at a guess", -0.08, Words::percent),
    WAY_HOME("Hexes from home", -0.02, Words::number);

    private final String label;
    private final double worth;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a reference to a static method.
    private final DoubleFunction<String> words;

    Yardstick(String label, double worth, DoubleFunction<String> words) {
        this.label = label;
        this.worth = worth;
        this.words = words;
    }

    public String label() {
        return label;
    }

    /** Roughly what an amount is worth, where 1 is an aircraft. Bad news is negative. */
    double worth(double amount) {
        return worth * amount;
    }

    String words(double amount) {
        return words.apply(amount);
    }

    private static String yesOrNo(double amount) {
        return amount > 0 ? "yes" : "no";
    }
}
