package tailskid.engine.pilot;

import java.util.List;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.game.Battle;
import tailskid.engine.game.TurnOrder;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.FiringRole;
import tailskid.engine.rules.Gunnery;
import tailskid.engine.rules.Initiative;
import tailskid.engine.rules.SightingRule;

/** The part of a move's value that depends on one enemy: shots at it, its return fire and its reply. */
final class Matchup {
    /** What it is worth to start a turn under initiative on the enemy's tail: the last move, and an easier shot. */
    private static final double TAIL = 0.06;

    /** Defensive fire heats the gun for the attack that follows, so not all of it is gain. */
    private static final double DEFENCE = 0.7;

    private static final int ALL_FACINGS = 0b11_1111;

    private final Battle battle;
    private final ShotTable ownShots;
    private final ShotTable enemyShots;
    private final Aircraft enemy;
    private final Caution caution;

    private final FiringRole enemyRole;
    private final int maxRange;
    private final int ownGuns;
    private final double tail;
    private final boolean staysPut;
    private final boolean fixedGunsOnly;
    private final boolean needsSteady;
    private final double[] bestShotByRange;
    private final double[] bestKillByRange;
    private final ReplyRisk[] replies;

    Matchup(Aircraft aircraft, Aircraft enemy, Strategy strategy, Battle battle, ShotValue shotValue, Caution caution) {
        this.battle = battle;

        this.enemy = enemy;
        this.caution = caution;
        FiringRole firingRole = battle.firingRole(aircraft);
        this.maxRange = battle.rules().tables().gunnery().maxRange();
        TurnOrder turnOrder = battle.turnOrder();
        this.staysPut = !turnOrder.movesBeforeFire(battle.segment(), enemy);
        this.tail = turnOrder.rewardsTailing() && staysPut ? TAIL * strategy.worth(enemy) : 0;
        this.enemyRole = turnOrder.returnFireRole(battle.segment(), enemy);
        this.ownShots = new ShotTable(aircraft, enemy, firingRole, battle.sky(), shotValue);
        this.enemyShots = new ShotTable(enemy, aircraft, enemyRole, battle.sky(), shotValue);
        this.ownGuns = aircraft.guns().size();
        this.fixedGunsOnly = !aircraft.type().isTwoSeater();
        this.needsSteady = SightingRule.needsSteadyMove(firingRole, battle.rules());
        this.bestShotByRange = new double[maxRange + 1];
        this.bestKillByRange = new double[maxRange + 1];
        if (staysPut) {
            rateShots(aircraft);
        }
        boolean wary = caution.wariness() > 0 && turnOrder.movesBeforeAttacking(battle.segment(), enemy);
        List<GunReach> reaches = wary ? GunReach.afterNextMove(enemy, battle) : List.of();
        this.replies = Lists.mapped(reaches, reach -> new ReplyRisk(reach, enemy, aircraft, strategy, battle, caution))
                .toArray(ReplyRisk[]::new);
    }

    private void rateShots(Aircraft aircraft) {
        for (int gun = 0; gun < aircraft.guns().size(); gun++) {
            boolean fires = new Gunnery(battle.rules()).outOfAction(aircraft, gun) == null;
            for (int range = 1; fires && range <= maxRange; range++) {
                ValuedShot shot = ownShots.bestAt(gun, range);
                bestShotByRange[range] += Math.max(0, shot.worth());
                bestKillByRange[range] = Math.max(bestKillByRange[range], shot.kill());
            }
        }
    }

    int enemyGuns() {
        return enemy.guns().size();
    }

    /** Whether a shot or a tail might be had at any altitude over a hex. */
    private boolean mayGainOver(Hex hex) {
        return hex.distanceTo(enemy.hex()) <= maxRange && (tail > 0 || mightBear(hex));
    }

    /** An upper bound on what this enemy adds to the value of an ending over a hex, at any altitude. */
    double roughBound(Hex hex) {
        if (!mayGainOver(hex)) {
            return 0;
        }
        int distance = hex.distanceTo(enemy.hex());
        double shot = 0;
        for (int range = distance; mightBear(hex) && range <= maxRange; range++) {
            shot = Math.max(shot, bestShotByRange[range]);
        }
        return tailBound(hex, distance) + shot;
    }

    /**
     * Adds a tighter bound for each level in a bit set. It checks that the guns can be aimed, and subtracts the least that
     * a reply could cost.
     */
    void addTightBounds(MovesAtHeight[] levels, long open, Hex hex, double[] byLevel) {
        double[] costs = new double[levels.length];
        for (ReplyRisk reply : replies) {
            reply.addLeastCosts(levels, open, hex, costs);
        }
        boolean near = mayGainOver(hex);
        for (long left = open; left != 0; left &= left - 1) {
            int level = Long.numberOfTrailingZeros(left);
            double cost = caution.wariness() * costs[level];
            byLevel[level] += near ? gainLess(cost, levels[level], hex) : -cost;
        }
    }

    private double gainLess(double cost, MovesAtHeight level, Hex hex) {
        int range = Gunnery.range(enemy.position(), hex, level.altitude());
        boolean aims = range <= maxRange
                && bestShotByRange[range] > 0
                && mightBear(hex)
                && (!fixedGunsOnly || level.canAim(hex, hex.facingToward(enemy.hex()), needsSteady));
        return tailBound(hex, range) + (aims ? bestShotByRange[range] - cost * (1 - bestKillByRange[range]) : -cost);
    }

    /** Adds a bound for each facing at a place. None is lower for being steady. */
    void addBoundsByFacing(Hex hex, int altitude, boolean steady, double[] byFacing) {
        int range = Gunnery.range(enemy.position(), hex, altitude);
        boolean mayFire = range <= maxRange && staysPut && (steady || !needsSteady || !fixedGunsOnly);
        int aiming = mayFire ? facingsThatBear(hex) : 0;
        double[] costs = new double[byFacing.length];
        for (ReplyRisk reply : replies) {
            reply.addCosts(hex, altitude, steady, costs);
        }
        double onTheTail = tailBound(hex, range);
        for (int i = 0; i < byFacing.length; i++) {
            double cost = caution.wariness() * costs[i];
            byFacing[i] +=
                    onTheTail + ((aiming >> i & 1) == 0 ? -cost : bestShotByRange[range] - cost * leastSurvival(range));
        }
    }

    /** As a bit set, by hexsides from east. */
    private int facingsThatBear(Hex hex) {
        if (!fixedGunsOnly) {
            return ALL_FACINGS;
        }
        return mightBear(hex) ? 1 << hex.facingToward(enemy.hex()).hexsides() : 0;
    }

    /** The least chance that the enemy outlives all the guns, which is no worse than if no two could both kill. */
    private double leastSurvival(int range) {
        return Math.max(0, 1 - ownGuns * bestKillByRange[range]);
    }

    private double tailBound(Hex hex, int range) {
        boolean behind = tail > 0
                && range <= battle.rules().tables().initiative().tailingRange()
                && Mount.REAR.covers(enemy.hex(), enemy.facing(), hex);
        return behind ? caution.tailWeight() * tail : 0;
    }

    /** Adds the shots that an aircraft would have at this enemy, having moved. */
    void addShots(Aircraft moved, List<ValuedShot> shots) {
        for (int gun = 0; staysPut && gun < ownGuns; gun++) {
            ValuedShot shot = ownShots.aim(moved, gun, enemy);
            if (shot != null) {
                shots.add(shot);
            }
        }
    }

    /** Adds what this enemy would do about a move whose shots are already chosen. */
    void addResponse(Aircraft moved, Appraisal appraisal) {
        if (staysPut) {
            appraisal.add(Term.RETURN_FIRE, -returnFire(moved));
        }
        if (tail > 0) {
            Initiative initiative = new Initiative(battle.sky());
            appraisal.add(
                    Term.TAIL,
                    (initiative.tails(moved, enemy) ? tail : 0) - (initiative.tails(enemy, moved) ? tail : 0));
        }
        for (ReplyRisk reply : replies) {
            appraisal.add(Term.REPLY, -reply.cost(moved.flight()) * appraisal.survivalOf(enemy));
        }
    }

    private double returnFire(Aircraft moved) {
        double cost = 0;
        for (int gun = 0; gun < enemy.guns().size(); gun++) {
            ValuedShot shot = enemyShots.aim(enemy, gun, moved);
            cost += shot == null ? 0 : Math.max(0, shot.worth());
        }
        return enemyRole == FiringRole.DEFENCE ? DEFENCE * cost : cost;
    }

    private boolean mightBear(Hex from) {
        return !fixedGunsOnly || from.sharesARowWith(enemy.hex());
    }
}
