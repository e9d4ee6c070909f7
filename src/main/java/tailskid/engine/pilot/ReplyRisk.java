package tailskid.engine.pilot;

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

    private static final int MEMO_BITS = 9;

    /** An odd number with no pattern to its bits, for hashing. */
    private static final long SPREAD = 0x9E37_79B9_7F4A_7C15L;

    // Thousands of places are open to the same few ways of being shot at, so the latest answers are kept by hash.
    private final long[] knownWays = new long[1 << MEMO_BITS];
    private final double[] knownCosts = new double[1 << MEMO_BITS];

    private final GunReach reach;
    private final double[] unanswered = new double[Aspect.ALL.size() * RANGES];
    private final double[] answered = new double[unanswered.length];
    private final boolean answerNeedsSteady;

    ReplyRisk(GunReach reach, Aircraft enemy, Aircraft aircraft, Strategy strategy, Battle battle, Caution caution) {
        this.reach = reach;
        FiringRole attack = battle.turnOrder().roleAfterNextMove(battle.segment(), enemy);
        FiringRole defence = battle.turnOrder().returnFireRole(battle.segment(), aircraft);
        this.answerNeedsSteady = SightingRule.needsSteadyMove(defence, battle.rules());
        double[] straight = costByRange(enemy, reach.gun(), aircraft, attack, false, strategy, battle);
        double[] deflected = battle.rules().has(RuleOption.DEFLECTION)
                ? costByRange(enemy, reach.gun(), aircraft, attack, true, strategy, battle)
                : straight;
        for (Aspect aspect : Aspect.ALL) {
            System.arraycopy(
                    aspect.isDeflected() ? deflected : straight, 0, unanswered, index(aspect.hexsides(), 0), RANGES);
        }
        boolean inCompany = caution.teamwork() || strategy.intent(aircraft) == Intent.ESCORT;
        double spared = inCompany ? DRAWN_OFF * costToFriends(enemy, aircraft, strategy, battle) : 0;
        // An enemy with another goal seldom turns aside to aim a fixed gun, but his observer fires anyway.
        boolean busy = !strategy.intent(enemy).seeksAFight()
                && enemy.guns().get(reach.gun()).gun().isFixed();
        for (int i = 0; i < unanswered.length; i++) {
            unanswered[i] = (busy ? BUSY : 1) * Math.max(0, unanswered[i] - spared);
        }
        System.arraycopy(unanswered, 0, answered, 0, answered.length);
        for (int gun = 0; gun < aircraft.guns().size(); gun++) {
            if (new Gunnery(battle.rules()).outOfAction(aircraft, gun) == null) {
                answerWith(
                        aircraft.guns().get(gun).gun().mount(),
                        costByRange(aircraft, gun, enemy, defence, false, strategy, battle),
                        defence == FiringRole.DEFENCE ? DEFENCE : 1);
            }
        }
    }

    /** The expected cost of the reply at an ending. */
    double cost(Flight flight) {
        Position at = flight.position();
        return cost(
                reach.on(at.hex(), at.altitude()),
                at.facing(),
                flight.steady() || !answerNeedsSteady ? answered : unanswered);
    }

    /** A lower bound on {@link #cost} at a place, over all facings. */
    double leastCost(Hex hex, int altitude) {
        long ways = FiringArcs.shortestOnly(reach.on(hex, altitude));
        int slot = (int) (ways * SPREAD >>> (Long.SIZE - MEMO_BITS));
        if (knownWays[slot] != ways) {
            knownWays[slot] = ways;
            knownCosts[slot] = leastCost(ways);
        }
        return knownCosts[slot];
    }

    private double leastCost(long ways) {
        double least = Double.MAX_VALUE;
        for (int facing = 0; facing < 6 && least > 0; facing++) {
            double cost = cost(ways, Facing.fromEast(facing), answered);
            least = cost < least ? cost : least;
        }
        return least;
    }

    /** Adds a lower bound on {@link #cost} at a place for each facing. */
    void addLeastCosts(Hex hex, int altitude, double[] byFacing) {
        long ways = reach.on(hex, altitude);
        for (int facing = 0; facing < byFacing.length && ways != 0; facing++) {
            byFacing[facing] += cost(ways, Facing.fromEast(facing), answered);
        }
    }

    /** The worst shot along any row. Most rows hold none, so it goes from one set bit to the next row's. */
    private double cost(long ways, Facing facing, double[] table) {
        int ahead = reach.rowFromAhead(facing);
        double worst = 0;
        for (long left = ways; left != 0; ) {
            int bit = Long.numberOfTrailingZeros(left);
            int row = bit / Byte.SIZE;
            int hexsides = row == FiringArcs.OFF_THE_ROWS ? row : row - ahead + (row < ahead ? 6 : 0);
            double cost = table[index(hexsides, bit % Byte.SIZE + 1)];
            worst = cost > worst ? cost : worst;
            left &= -1L << (Byte.SIZE * (row + 1));
        }
        return worst;
    }

    /**
     * The cost of the gun's best shot at a friend. It has only one shot, so this aircraft is charged only the excess.
     */
    private double costToFriends(Aircraft enemy, Aircraft aircraft, Strategy strategy, Battle battle) {
        double most = 0;
        for (Aircraft friend : battle.sky().flying(aircraft.side())) {
            if (!friend.id().equals(aircraft.id())) {
                double loss = reach.bestShot(enemy, friend)
                        .map(shot -> ExpectedDamage.from(shot, friend, battle.rules())
                                .loss())
                        .orElse(0.0);
                most = Math.max(most, strategy.worth(friend) * loss);
            }
        }
        return most;
    }

    private void answerWith(Mount mount, double[] cost, double weight) {
        for (Aspect aspect : Aspect.ALL) {
            if (aspect.isCoveredBy(mount)) {
                for (int range = 1; range < RANGES; range++) {
                    answered[index(aspect.hexsides(), range)] -= weight * cost[range];
                }
            }
        }
    }

    /** The expected cost to the target of one shot, indexed by range. */
    private static double[] costByRange(
            Aircraft shooter,
            int gun,
            Aircraft target,
            FiringRole firingRole,
            boolean deflected,
            Strategy strategy,
            Battle battle) {
        Rules rules = battle.rules();
        double[] cost = new double[RANGES];
        Shot pointBlank = new Gunnery(rules).supposing(shooter, gun, target, firingRole, 0, deflected);
        double worth = strategy.worth(target);
        for (int range = Math.min(FiringArcs.LONGEST_RANGE, rules.tables().gunnery().maxRange()); range > 0; range--) {
            cost[range] = worth * ExpectedDamage.from(pointBlank.weapon(), pointBlank.modifier() - range, target, rules).loss();
        }
        return cost;
    }

    private static int index(int hexsides, int range) {
        return hexsides * RANGES + range;
    }
}
