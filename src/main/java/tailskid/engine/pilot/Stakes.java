package tailskid.engine.pilot;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Verdict;
import tailskid.engine.rules.Balloon;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.VictoryRule;

/** How much each aircraft and balloon matters, read from the victory conditions that can still decide the game. */
final class Stakes {
    /** An aircraft that no condition asks about is still worth something: it can shoot at one that matters. */
    private static final double BYSTANDER = 0.35;

    /** An aircraft that the conditions count only as one of its side, when a friend has a task of its own. */
    private static final double RANK_AND_FILE = 0.6;

    private final Battle battle;
    private final Set<String> counted = new HashSet<>();
    private final Set<String> leading = new HashSet<>();
    private final Set<Side> balloonOwners = EnumSet.noneOf(Side.class);

    Stakes(Battle battle) {
        this.battle = battle;
        Verdict verdict = new Verdict(battle);
        for (VictoryRule rule : battle.scenario().victory()) {
            if (verdict.state(rule).isPossible()) {
                Lists.filtered(rule.when(), it -> !verdict.state(it).settled()).forEach(this::note);
            }
        }
    }

    /** From 1, for an aircraft on which the game turns, downwards. */
    double of(Aircraft aircraft) {
        if (leads(aircraft)) {
            return 1;
        }
        if (!counted.contains(aircraft.id())) {
            return BYSTANDER;
        }
        return Lists.any(battle.sky().of(aircraft.side()), this::leads) ? RANK_AND_FILE : 1;
    }

    /** Whether the conditions give an aircraft a part of its own: by name, by a mission or by balloons. */
    boolean leads(Aircraft aircraft) {
        return leading.contains(aircraft.id());
    }

    boolean matters(Balloon balloon) {
        return balloon.isAloft() && balloonOwners.contains(balloon.side());
    }

    private void note(Condition condition) {
        switch (condition.fact()) {
            case MISSION_DONE ->
                leading.addAll(battle.task(condition.who()).mission().aircraft());
            case BALLOONS_DESTROYED -> {
                Side owner = condition.side().orElseThrow();
                balloonOwners.add(owner);
                mark(leading, it -> it.side() != owner && it.identity().mayFireAtBalloons());
            }
            case AHEAD, VICTORIES -> mark(counted, it -> true);
            case DOWNED, HOME, LEFT_FOR_HOME, GONE, PILOT_LOST ->
                mark(condition.side().isPresent() ? counted : leading, condition::concerns);
            // Nobody can be made to flee by shooting at him.
            case FLED -> {}
        }
    }

    private void mark(Set<String> ids, Predicate<Aircraft> which) {
        Lists.filtered(battle.sky().aircraft(), which).forEach(aircraft -> ids.add(aircraft.id()));
    }
}
