package tailskid.store.library;

import tailskid.engine.rules.RuleOption;
import tailskid.store.json.Field;

/** Checks that a list of optional rules can be played together. */
public final class OptionsCheck {
    private OptionsCheck() {}

    public static void check(Field options) {
        if (!RuleOption.canBeCombined(options.items().stream()
                .flatMap(option -> option.as(RuleOption.class).stream())
                .toList())) {
            options.reject("a game has one sequence of play", "Keep either \"initiative\" or \"secret-orders\".");
        }
    }
}
