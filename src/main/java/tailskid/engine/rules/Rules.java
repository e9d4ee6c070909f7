package tailskid.engine.rules;

import java.util.List;
import java.util.stream.Stream;

/** The rules that one game is played by. */
public record Rules(RuleTables tables, RuleLevel level, List<RuleOption> options) {

    public Rules {
        options = options.stream().distinct().sorted().toList();
    }

    public static Rules tournament(RuleTables tables) {
        return new Rules(tables, RuleLevel.TOURNAMENT, List.of());
    }

    public boolean isTournament() {
        return level == RuleLevel.TOURNAMENT;
    }

    public boolean has(RuleOption option) {
        return options.contains(option);
    }

    public Rules with(RuleOption option) {
        return new Rules(
                tables,
                level,
                Stream.concat(options.stream(), Stream.of(option)).toList());
    }
}
