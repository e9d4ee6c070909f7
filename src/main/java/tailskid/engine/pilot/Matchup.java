package tailskid.engine.pilot;

import java.util.ArrayList;
import java.util.List;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.game.Battle;
import tailskid.engine.game.TurnOrder;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.FiringRole;
import tailskid.engine.rules.Gunnery;
import tailskid.engine.rules.Initiative;
import tailskid.engine.rules.Shot;
import tailskid.engine.rules.SightingRule;

/** The part of a move's value that depends on one enemy: shots at it, its return fire and its reply. */
final class Matchup {
    /** What it is worth to start a turn under initiative on the enemy's tail: the last move, and an easier shot. */
    private static final double TAIL = 0.06;

    /** Defensive fire heats the gun for the attack that follows, so not all of it is gain. */
    private static final double DEFENCE = 0.7;

    private final Battle battle;
    private final ShotValue shotValue;
    private final Gunnery gunnery;
    private final Aircraft enemy;
    private final Caution caution;
    private final FiringRole firingRole;
    private final FiringRole enemyRole;
    private final int maxRange;
    private final double tail;
    private final boolean staysPut;
    private final boolean fixedGunsOnly;
    private final boolean needsSteady;
    private final double[] bestShotByRange;
    private final double[] bestKillByRange;
    private final List<ReplyRisk> replies = new ArrayList<>();

    Matchup(Aircraft aircraft, Aircraft enemy, Strategy strategy, Battle battle, ShotValue shotValue, Caution caution) {
        this.battle = battle;
        this.shotValue = shotValue;
        this.gunnery = new Gunnery(battle.rules());
        this.enemy = enemy;
        this.caution = caution;
        this.firingRole = battle.firingRole(aircraft);
        this.maxRange = battle.rules().tables().gunnery().maxRange();
        TurnOrder turnOrder = battle.turnOrder();
        this.staysPut = !turnOrder.movesBeforeFire(battle.segment(), enemy);
        this.tail = turnOrder.rewardsTailing() && staysPut ? TAIL * strategy.worth(enemy) : 0;
        this.enemyRole = turnOrder.returnFireRole(battle.segment(), enemy);
        this.fixedGunsOnly = !aircraft.type().isTwoSeater();
        this.needsSteady = SightingRule.needsSteadyMove(firingRole, battle.rules());
        this.bestShotByRange = new double[maxRange + 1];
        this.bestKillByRange = new double[maxRange + 1];
        if (staysPut) {
            rateShots(aircraft);
        }
        if (caution.wariness() > 0 && turnOrder.movesBeforeAttacking(battle.segment(), enemy)) {
            for (GunReach reach : GunReach.afterNextMove(enemy, battle)) {
                replies.add(new ReplyRisk(reach, enemy, aircraft, strategy, battle, caution));
            }
        }
    }

    private void rateShots(Aircraft aircraft) {
        for (int gun = 0; gun < aircraft.guns().size(); gun++) {
            for (int range = 1; range <= maxRange && gunnery.outOfAction(aircraft, gun) == null; range++) {
                Shot shot = gunnery.supposing(aircraft, gun, enemy, firingRole, range, false);
                bestShotByRange[range] += Math.max(0, shotValue.worth(aircraft, shot, enemy));
                bestKillByRange[range] = Math.max(
                        bestKillByRange[range],
                        ExpectedDamage.from(shot, enemy, battle.rules()).kill());
            }
        }
    }

    int enemyGuns() {
        return enemy.guns().size();
    }

    /** An upper bound on what this enemy adds to the value of an ending at a place. */
    double roughBound(Hex hex, int altitude) {
        int range = Gunnery.range(enemy.position(), hex, altitude);
        return range > maxRange ? 0 : tailBound(hex, range) + (mightBear(hex) ? bestShotByRange[range] : 0);
    }

    /** A tighter bound, which checks that the guns can be aimed and subtracts the least that a reply could cost. */
    double tightBound(MovesAtHeight level, Hex hex) {
        int altitude = level.fastest().altitude();
        int range = Gunnery.range(enemy.position(), hex, altitude);
        boolean aims = range <= maxRange
                && bestShotByRange[range] > 0
                && mightBear(hex)
                && (!fixedGunsOnly || level.canAim(hex, hex.facingToward(enemy.hex()), needsSteady));
        double cost = 0;
        for (ReplyRisk reply : replies) {
            cost += caution.wariness() * reply.leastCost(hex, altitude);
        }
        return tailBound(hex, range) + (aims ? bestShotByRange[range] - cost * (1 - bestKillByRange[range]) : -cost);
    }

    private double tailBound(Hex hex, int range) {
        boolean behind = tail > 0
                && range <= battle.rules().tables().initiative().tailingRange()
                && Mount.REAR.covers(enemy.hex(), enemy.facing(), hex);
        return behind ? caution.tailWeight() * tail : 0;
    }

    /** Adds the shots that an aircraft would have at this enemy, having moved. */
    void addShots(Aircraft moved, List<Shot> shots) {
        for (int gun = 0; staysPut && gun < moved.guns().size(); gun++) {
            if (bears(moved, gun, enemy)) {
                gunnery.aim(moved, gun, enemy, firingRole).allowed().ifPresent(shots::add);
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
        for (int i = 0; i < replies.size(); i++) {
            appraisal.add(Term.REPLY, -replies.get(i).cost(moved.flight()) * survival(appraisal.shots()));
        }
    }

    private double returnFire(Aircraft moved) {
        double cost = 0;
        for (int gun = 0; gun < enemy.guns().size(); gun++) {
            if (bears(enemy, gun, moved)) {
                cost += gunnery.aim(enemy, gun, moved, enemyRole)
                        .allowed()
                        .map(shot -> Math.max(0, shotValue.worth(enemy, shot, moved)))
                        .orElse(0.0);
            }
        }
        return enemyRole == FiringRole.DEFENCE ? DEFENCE * cost : cost;
    }

    private double survival(List<Shot> shots) {
        double survival = 1;
        for (int i = 0; i < shots.size(); i++) {
            if (shots.get(i).target().equals(enemy.id())) {
                survival *= 1
                        - ExpectedDamage.from(shots.get(i), enemy, battle.rules())
                                .kill();
            }
        }
        return survival;
    }

    /** A cheap test of range and field of fire, which avoids most calls to {@link Gunnery#aim}. */
    private boolean bears(Aircraft shooter, int gun, Aircraft target) {
        return Gunnery.range(shooter.position(), target.hex(), target.altitude()) <= maxRange
                && shooter.guns().get(gun).gun().mount().covers(shooter.hex(), shooter.facing(), target.hex());
    }

    private boolean mightBear(Hex from) {
        return !fixedGunsOnly || from.sharesARowWith(enemy.hex());
    }
}
