package tailskid.engine.pilot;

import java.util.Arrays;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Flight;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.game.Battle;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.FiringRole;
import tailskid.engine.rules.Gunnery;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Rules;
import tailskid.engine.rules.Shot;
import tailskid.engine.rules.SightingRule;

/** The {@link Term#REPLY} of one enemy gun: the best shot that it could reach, less the fire it would meet there. */
final class ReplyRisk {
    /** Defensive fire heats the gun for the attack that follows, and so is often not worth taking. */
    private static final double DEFENCE = 0.3;

    /** How far a friend in the same enemy's reach is trusted to draw his fire. */
    private static final double DRAWN_OFF = 0.6;

    private static final double BUSY = 0.4;

    private static final int RANGES = FiringArcs.LONGEST_RANGE + 2;

    private final GunReach threat;
    private final double[] unanswered = new double[Aspect.ALL.size() * RANGES];
    private final double[] answered = new double[unanswered.length];
    private final boolean answerNeedsSteady;

    ReplyRisk(GunReach threat, Aircraft enemy, Aircraft aircraft, Strategy strategy, Battle battle, Caution caution) {
        this.threat = threat;
        FiringRole attack = battle.turnOrder().roleAfterNextMove(battle.segment(), enemy);
        FiringRole defence = battle.turnOrder().returnFireRole(battle.segment(), aircraft);
        this.answerNeedsSteady = SightingRule.needsSteadyMove(defence, battle.rules());
        double[] straight = harm(enemy, threat.gun(), aircraft, attack, false, strategy, battle);
        double[] deflected = battle.rules().has(RuleOption.DEFLECTION)
                ? harm(enemy, threat.gun(), aircraft, attack, true, strategy, battle)
                : straight;
        for (Aspect aspect : Aspect.ALL) {
            System.arraycopy(
                    aspect.isDeflected() ? deflected : straight, 0, unanswered, index(aspect.hexsides(), 0), RANGES);
        }
        boolean inCompany = caution.teamwork() || strategy.intent(aircraft) == Intent.ESCORT;
        double spared = inCompany ? DRAWN_OFF * harmToOthers(enemy, aircraft, strategy, battle) : 0;
        // An enemy with other business is loath to turn aside for a shot, though his observer needs no turning.
        boolean busy = !strategy.intent(enemy).seeksAFight()
                && enemy.guns().get(threat.gun()).gun().isFixed();
        Arrays.setAll(unanswered, i -> (busy ? BUSY : 1) * Math.max(0, unanswered[i] - spared));
        System.arraycopy(unanswered, 0, answered, 0, answered.length);
        for (int gun = 0; gun < aircraft.guns().size(); gun++) {
            if (new Gunnery(battle.rules()).outOfAction(aircraft, gun) == null) {
                answerWith(
                        aircraft.guns().get(gun).gun().mount(),
                        harm(aircraft, gun, enemy, defence, false, strategy, battle),
                        defence == FiringRole.DEFENCE ? DEFENCE : 1);
            }
        }
    }

    /** The harm to expect at an ending. */
    double harm(Flight flight) {
        Position at = flight.position();
        return harm(
                threat.on(at.hex(), at.altitude()),
                at.facing(),
                flight.steady() || !answerNeedsSteady ? answered : unanswered);
    }

    /** The harm to expect at a place, with the best of facings. */
    double leastHarm(Hex hex, int altitude) {
        long ways = threat.on(hex, altitude);
        if (ways == 0) {
            return 0;
        }
        double least = Double.MAX_VALUE;
        for (int facing = 0; facing < 6; facing++) {
            least = Math.min(least, harm(ways, Facing.ALL.get(facing), answered));
        }
        return least;
    }

    private double harm(long ways, Facing facing, double[] table) {
        double worst = table[index(FiringArcs.OFF_THE_ROWS, FiringArcs.shortest(ways, FiringArcs.OFF_THE_ROWS))];
        int row = threat.rowFromAhead(facing);
        for (int quarter = 0; quarter < 6; quarter++) {
            double harm = table[index(quarter, FiringArcs.shortest(ways, row))];
            worst = harm > worst ? harm : worst;
            row = row == 5 ? 0 : row + 1;
        }
        return worst;
    }

    /** A gun has one shot, so only what it gains by choosing this aircraft over a friend is this aircraft's doing. */
    private double harmToOthers(Aircraft enemy, Aircraft aircraft, Strategy strategy, Battle battle) {
        double most = 0;
        for (Aircraft friend : battle.sky().flying(aircraft.side())) {
            if (!friend.id().equals(aircraft.id())) {
                double loss = threat.bestShot(enemy, friend)
                        .map(shot -> ExpectedDamage.from(shot, friend, battle.rules())
                                .loss())
                        .orElse(0.0);
                most = Math.max(most, strategy.worth(friend) * loss);
            }
        }
        return most;
    }

    private void answerWith(Mount mount, double[] harm, double weight) {
        for (Aspect aspect : Aspect.ALL) {
            if (aspect.isCoveredBy(mount)) {
                for (int range = 1; range < RANGES; range++) {
                    answered[index(aspect.hexsides(), range)] -= weight * harm[range];
                }
            }
        }
    }

    /** By range. */
    private static double[] harm(
            Aircraft shooter,
            int gun,
            Aircraft target,
            FiringRole firingRole,
            boolean deflected,
            Strategy strategy,
            Battle battle) {
        Rules rules = battle.rules();
        double[] harm = new double[RANGES];
        for (int range = Math.min(
                        FiringArcs.LONGEST_RANGE, rules.tables().gunnery().maxRange());
                range > 0;
                range--) {
            Shot shot = new Gunnery(rules).supposing(shooter, gun, target, firingRole, range, deflected);
            harm[range] = strategy.worth(target)
                    * ExpectedDamage.from(shot, target, rules).loss();
        }
        return harm;
    }

    private static int index(int quarter, int range) {
        return quarter * RANGES + range;
    }
}
