package tailskid.feature.editor;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tailskid.common.Words;
import tailskid.engine.aircraft.Side;
import tailskid.engine.log.ResultWords;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.VictoryRule;
import tailskid.engine.scenario.Winner;

/** Victory conditions in plain words. */
public final class Wording {
    private Wording() {}

    /** A fact as it is offered in a list. */
    public static String label(Condition.Fact fact) {
        return switch (fact) {
            case VICTORIES -> "Credited with victories";
            case BALLOONS_DESTROYED -> "Own balloons destroyed";
            default -> Words.capitalised(state(fact));
        };
    }

    /** A rule whose text says what its conditions do. */
    static VictoryRule rule(Winner winner, List<Condition> when, Scenario scenario) {
        return new VictoryRule(winner, sentence(winner, when, scenario), when);
    }

    /**
     * Keeps the rules' texts true after an edit. A text is regenerated if its conditions have changed, or if it was
     * generated and a name in it has changed.
     */
    static Scenario follow(Scenario before, Scenario after) {
        boolean sameRules = before.victory().size() == after.victory().size();
        return Lenses.VICTORY.change(
                after,
                rules -> IntStream.range(0, rules.size())
                        .mapToObj(index -> {
                            VictoryRule now = rules.get(index);
                            boolean stale =
                                    sameRules && isStale(before.victory().get(index), now, before);
                            return stale ? rule(now.winner(), now.when(), after) : now;
                        })
                        .toList());
    }

    private static boolean isStale(VictoryRule old, VictoryRule now, Scenario before) {
        return now.text().equals(old.text())
                && (!now.when().equals(old.when())
                        || ResultWords.isCatchAll(old.text())
                        || old.text().equals(sentence(old.winner(), old.when(), before)));
    }

    private static String sentence(Winner winner, List<Condition> when, Scenario scenario) {
        if (when.isEmpty()) {
            return ResultWords.otherwise(winner);
        }
        return Words.capitalised(when.stream()
                        .map(condition -> clause(condition, scenario))
                        .collect(Collectors.joining(", and ")))
                + ".";
    }

    private static String clause(Condition condition, Scenario scenario) {
        String who = Subjects.name(condition.who(), scenario).replaceFirst("^The ", "the ");
        Optional<Side> side = condition.side();
        String not = condition.not() ? "not " : "";
        return switch (condition.fact()) {
            case VICTORIES -> who + (side.isPresent() ? " score " : " scores ") + victories(condition);
            case AHEAD -> who + " are " + not + state(condition.fact());
            case BALLOONS_DESTROYED -> howMany(condition, "balloon", "balloons");
            default ->
                side.isPresent()
                        ? howMany(condition, "aircraft", "aircraft")
                        : who + " is " + not + state(condition.fact());
        };
    }

    private static String victories(Condition condition) {
        int count = Objects.requireNonNullElse(condition.atLeast(), 1);
        if (count == 1) {
            return condition.not() ? "no victory" : "a victory";
        }
        return (condition.not() ? "fewer than " : "at least ") + count + " victories";
    }

    private static String howMany(Condition condition, String one, String several) {
        Integer count = condition.atLeast();
        boolean plural = count != null && count != 1;
        String quantity;
        if (count == null) {
            quantity = condition.not() ? "not every" : "every";
        } else if (plural) {
            quantity = (condition.not() ? "fewer than " : "at least ") + count;
        } else {
            quantity = condition.not() ? "no" : "at least one";
        }
        String whose = condition.side().orElseThrow().adjective();
        return quantity + " " + whose + " " + (plural ? several + " are " : one + " is ") + state(condition.fact());
    }

    private static String state(Condition.Fact fact) {
        return switch (fact) {
            case DOWNED -> "downed";
            case HOME -> "safely home";
            case LEFT_FOR_HOME -> "home by the map’s edge";
            case GONE -> "out of the fight";
            case FLED -> "withdrawn while fit to fight";
            case PILOT_LOST -> "lost with the pilot";
            case VICTORIES -> "victorious";
            case BALLOONS_DESTROYED -> "destroyed";
            case AHEAD -> "ahead on aircraft downed";
            case MISSION_DONE -> "done";
        };
    }
}
