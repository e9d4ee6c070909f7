package tailskid.engine.game;

import static java.util.Objects.requireNonNullElse;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.engine.rules.Balloon;
import tailskid.engine.rules.DamageRules;
import tailskid.engine.rules.Gunnery;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.VictoryRule;
import tailskid.engine.scenario.Winner;

/**
 * Judges a battle by its scenario's victory conditions.
 *
 * <p>In asking what can still change, it assumes that nobody crashes or runs away from an empty sky; otherwise the last
 * aircraft flying would have to circle until the turn limit. A glider must come down, so it is always waited for.
 */
public final class Verdict {

    private static final Result NOBODY_WON = Result.judged(Winner.DRAW, "Neither side achieved its aim.");

    private final Battle battle;
    private final Gunnery gunnery;

    public Verdict(Battle battle) {
        this.battle = battle;
        this.gunnery = new Gunnery(battle.rules());
    }

    /** The result if the game ended now. */
    public Result asItStands() {
        return battle.scenario().victory().stream()
                .filter(rule -> state(rule).holds())
                .map(rule -> Result.judged(rule.winner(), rule.text()))
                .findFirst()
                .orElse(NOBODY_WON);
    }

    /** The result, once nothing can change the winner. */
    public Optional<Result> ifDecided() {
        return possibleWinners().size() == 1 ? Optional.of(asItStands()) : Optional.empty();
    }

    public Set<Winner> possibleWinners() {
        Set<Winner> possible = EnumSet.noneOf(Winner.class);
        for (VictoryRule rule : battle.scenario().victory()) {
            ConditionState state = state(rule);
            if (state.isPossible()) {
                possible.add(rule.winner());
            }
            if (state.equals(ConditionState.CERTAIN)) {
                return possible;
            }
        }
        possible.add(Winner.DRAW);
        return possible;
    }

    public ConditionState state(VictoryRule rule) {
        ConditionState all = ConditionState.CERTAIN;
        for (Condition condition : rule.when()) {
            all = all.and(state(condition));
        }
        return all;
    }

    public ConditionState state(Condition condition) {
        ConditionState state = switch (condition.fact()) {
            case DOWNED -> count(condition, it -> it.status().isDowned(), this::isInDanger);
            case HOME -> count(condition, it -> it.status().isHome(), battle::isInPlay);
            case LEFT_FOR_HOME -> count(condition, it -> it.status() == Status.LEFT_FOR_HOME, battle::isInPlay);
            case GONE -> count(condition, it -> !battle.isInPlay(it), this::isInDanger);
            case FLED -> count(condition, it -> it.status().hasWithdrawn() && isFit(it), this::mayFlee);
            case PILOT_LOST -> count(condition, it -> it.crew().isPilotLost(), this::isInDanger);
            case VICTORIES -> victories(condition);
            case BALLOONS_DESTROYED -> balloons(condition);
            case AHEAD -> ahead(condition.side().orElseThrow());
            case MISSION_DONE -> mission(battle.task(condition.who()));
        };
        return condition.not() ? state.negated() : state;
    }

    private ConditionState count(Condition condition, Predicate<Aircraft> is, Predicate<Aircraft> mayBecome) {
        // A replacement that will never be called for is no part of the side.
        List<Aircraft> group = Lists.filtered(
                battle.sky().aircraft(),
                it -> condition.concerns(it) && (battle.isCalledFor(it) || battle.isInPlay(it)));
        return ConditionState.ofCount(
                Lists.count(group, is),
                Lists.count(group, is.or(mayBecome)),
                requireNonNullElse(condition.atLeast(), group.size()));
    }

    private ConditionState victories(Condition condition) {
        List<Aircraft> victors =
                battle.sky().aircraft().stream().filter(condition::concerns).toList();
        long won = victors.stream()
                .mapToLong(victor -> battle.victories(victor).size())
                .sum();
        long open = battle.sky().aircraft().stream()
                .filter(quarry -> isInDanger(quarry) && victors.stream().anyMatch(victor -> mayClaim(victor, quarry)))
                .count();
        return ConditionState.ofCount(won, won + open, requireNonNullElse(condition.atLeast(), 1));
    }

    private boolean mayClaim(Aircraft victor, Aircraft quarry) {
        return victor.side() != quarry.side()
                && (isArmed(victor) || victor.id().equals(quarry.damage().lastHitBy()));
    }

    private ConditionState balloons(Condition condition) {
        Side owner = condition.side().orElseThrow();
        List<Balloon> balloons = battle.sky().balloons().stream()
                .filter(it -> it.side() == owner)
                .toList();
        boolean hunted = any(owner.enemy(), it -> it.identity().mayFireAtBalloons() && isArmed(it));
        return ConditionState.ofCount(
                balloons.stream().filter(Balloon::isDestroyed).count(),
                balloons.stream()
                        .filter(it -> it.isDestroyed() || (hunted && it.isAloft()))
                        .count(),
                requireNonNullElse(condition.atLeast(), balloons.size()));
    }

    private ConditionState ahead(Side side) {
        long lead = tally(side.enemy(), it -> it.status().isDowned())
                - tally(side, it -> it.status().isDowned());
        long best = lead + tally(side.enemy(), this::isInDanger);
        long worst = lead - tally(side, this::isInDanger);
        return new ConditionState(lead > 0, worst > 0 || best <= 0);
    }

    private ConditionState mission(MissionProgress task) {
        boolean done = task.isDone(battle);
        return new ConditionState(done, done || !task.isPossible(battle));
    }

    private boolean isInDanger(Aircraft aircraft) {
        Side enemy = aircraft.side().enemy();
        return battle.isInPlay(aircraft)
                && (any(enemy, this::isArmed)
                        || battle.sky().isGliding(aircraft)
                        || !battle.positions(enemy).isEmpty()
                        || !battle.sky().fireballs().isEmpty());
    }

    private boolean mayFlee(Aircraft aircraft) {
        return battle.isInPlay(aircraft)
                && isFit(aircraft)
                && any(aircraft.side().enemy(), battle::isInPlay);
    }

    private boolean isFit(Aircraft aircraft) {
        return new DamageRules(battle.rules()).isFitToFight(aircraft);
    }

    private boolean isArmed(Aircraft aircraft) {
        return battle.isInPlay(aircraft) && gunnery.canFire(aircraft);
    }

    private boolean any(Side side, Predicate<Aircraft> test) {
        for (Aircraft aircraft : battle.sky().aircraft()) {
            if (aircraft.side() == side && test.test(aircraft)) {
                return true;
            }
        }
        return false;
    }

    private long tally(Side side, Predicate<Aircraft> test) {
        return battle.sky().of(side).stream().filter(test).count();
    }
}
