package tailskid.cli;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tailskid.engine.game.Setup;
import tailskid.engine.rules.RuleLevel;
import tailskid.engine.rules.Rules;
import tailskid.store.library.Library;

/** The options that change the rules a scenario suggests. */
final class RuleChoices {
    @Mixin
    private OptionChoices options = new OptionChoices();

    @Option(names = "--level", paramLabel = "basic|tournament", description = "How much of the rule book to use.")
    private @Nullable RuleLevel level;

    @Option(names = "--rules", paramLabel = "FILE", description = "House rules: a file, or an id in the library.")
    private @Nullable String houseRules;

    boolean areMade() {
        return options.areMade() || level != null || houseRules != null;
    }

    Setup applyTo(Setup setup, Library library) {
        Rules rules = (houseRules == null ? setup : library.withRules(setup, houseRules)).rules();
        Rules chosen = new Rules(rules.tables(), requireNonNullElse(level, rules.level()), rules.options());
        return setup.with(options.addTo(chosen));
    }
}
