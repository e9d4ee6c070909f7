package tailskid.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
            description = "Add an optional rule: deflection, wind or initiative.")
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
        List<RuleOption> all =
                Stream.concat(rules.options().stream(), options.stream()).toList();
        return setup.with(new Rules(rules.tables(), requireNonNullElse(level, rules.level()), all));
    }
}
