package tailskid.engine.scenario;

import java.util.List;

/**
 * A result, and the conditions that must all hold for it. With none, it is "anything else".
 *
 * @param text the conditions in plain words
 */
public record VictoryRule(Winner winner, String text, List<Condition> when) {

    public VictoryRule {
        when = List.copyOf(when);
    }
}
