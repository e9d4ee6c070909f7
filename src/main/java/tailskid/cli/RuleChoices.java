package tailskid.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tailskid.engine.game.Setup;
import tailskid.engine.rules.RuleLevel;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Rules;
import tailskid.store.library.Library;

/** The options that change the rules a scenario suggests. */
final class RuleChoices {
    @Option(
            names = "--option",
            paramLabel = "NAME",
            description = "Add an optional rule: deflection, wind, initiative or secret-orders.")
    private List<RuleOption> options = new ArrayList<>();

    @Option(names = "--level", paramLabel = "basic|tournament", description = "How much of the rule book to use.")
    private @Nullable RuleLevel level;

    @Option(names = "--rules", paramLabel = "FILE", description = "House rules: a file, or an id in the library.")
    private @Nullable String houseRules;

    boolean areMade() {
        return !options.isEmpty() || level != null || houseRules != null;
    }

    Setup applyTo(Setup setup, Library library) {
        Rules rules = (houseRules == null ? setup : library.withRules(setup, houseRules)).rules();
        Rules chosen = new Rules(rules.tables(), requireNonNullElse(level, rules.level()), rules.options());
        return setup.with(withOptions(chosen, options));
    }

    /** Asking for a sequence of play replaces the one that was suggested. */
    static Rules withOptions(Rules rules, List<RuleOption> options) {
        Refusal.unless(
                options.stream().filter(RuleOption::isASequence).distinct().count() < 2,
                "a game has one sequence of play: choose initiative or secret-orders");
        Rules all = rules;
        for (RuleOption option : options) {
            all = all.with(option);
        }
        return all;
    }
}
