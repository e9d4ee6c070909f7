package tailskid.engine.pilot;

import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.SpeedAndHeight;

/**
 * Upper bounds on the value of an ending: a rough one for a hex, a tight one for each of its places, and one for each
 * facing at a place. Each costs more than the last and is asked less often. Levels are passed as bit sets.
 */
final class Bounds {
    /** Covers the rounding of sums that are made in another order than an appraisal's. */
    static final double ROUNDING = 1e-9;

    private final Evaluator evaluator;
    private final Goal goal;
    private final Matchup[] matchups;
    private final MovesAtHeight[] levels;

    /** By level, the part of a bound that is the same over every hex. */
    private final double[] ofLevel;

    private final double ofBestLevel;

    /** The levels that are not landings. */
    private final long aloft;

    /** The levels at which a landing, a mission or a balloon may count. */
    private final long grounded;

    /** The tight bounds over the hex last asked about. */
    private final double[] tight;

    Bounds(Evaluator evaluator, Goal goal, Matchup[] matchups, MovesAtHeight[] levels) {
        this.evaluator = evaluator;
        this.goal = goal;
        this.matchups = matchups;
        this.levels = levels;
        this.ofLevel = new double[levels.length];
        this.tight = new double[levels.length];
        double best = Double.NEGATIVE_INFINITY;
        long landings = 0;
        for (int i = 0; i < levels.length; i++) {
            SpeedAndHeight fastest = levels[i].fastest();
            ofLevel[i] = levels[i].unavoidableHazard()
                    + goal.course(0, goal.heightToMakeUp(fastest.altitude()), goal.leastPaceToMakeUp(fastest.speed()));
            best = Math.max(best, ofLevel[i]);
            landings |= fastest.isLanding() ? 1L << i : 0;
        }
        this.ofBestLevel = best;
        this.aloft = ~landings;
        this.grounded = evaluator.hasGroundTargets() ? -1 : landings;
    }

    /** It is asked of every hex in reach. */
    double rough(Hex hex, long open) {
        double bound = ofBestLevel;
        for (long left = open & grounded; left != 0; left &= left - 1) {
            int level = Long.numberOfTrailingZeros(left);
            bound = Math.max(bound, ofLevel[level] + evaluator.groundBound(levels[level], hex));
        }
        for (Matchup matchup : matchups) {
            bound += matchup.roughBound(hex);
        }
        return bound + goal.course(goal.leastHexesFrom(hex), 0, 0);
    }

    /**
     * Works out the tight bounds over a hex, which allow for whether the guns can be aimed and for the enemy's, and gives
     * the highest. Each can then be read by {@link #tightAt}.
     */
    double tighten(Hex hex, long open) {
        double course = goal.course(goal.leastHexesFrom(hex), 0, 0);
        for (int level = 0; level < tight.length; level++) {
            tight[level] = ofLevel[level] + course;
        }
        for (Matchup matchup : matchups) {
            matchup.addTightBounds(levels, open & aloft, hex, tight);
        }
        double best = Double.NEGATIVE_INFINITY;
        for (long left = open; left != 0; left &= left - 1) {
            int level = Long.numberOfTrailingZeros(left);
            tight[level] += ofTheGround(level, hex);
            best = tight[level] > best ? tight[level] : best;
        }
        return best;
    }

    double tightAt(int level) {
        return tight[level];
    }

    /** The {@link Footprint} attitudes in which an ending at a place might be worth more than a value. */
    long mightBeat(double value, int level, Hex hex) {
        if ((grounded >> level & 1) != 0) {
            return Footprint.ANY_ATTITUDE;
        }
        double toBeat = value - ofLevel[level] - ofTheGround(level, hex) - ROUNDING;
        long open = levels[level].attitudesIn(hex);
        long ifSteady = open & facingsAbove(toBeat, level, hex, true);
        return (ifSteady & ~Footprint.STEADY_ATTITUDES) == 0
                ? ifSteady
                : ifSteady & (Footprint.STEADY_ATTITUDES | facingsAbove(toBeat, level, hex, false));
    }

    private long facingsAbove(double toBeat, int level, Hex hex, boolean steady) {
        double[] byFacing = new double[6];
        for (Matchup matchup : matchups) {
            matchup.addBoundsByFacing(hex, levels[level].altitude(), steady, byFacing);
        }
        long attitudes = 0;
        for (int i = 0; i < byFacing.length; i++) {
            Facing facing = Facing.ALL.get(i);
            if (goal.course(goal.hexesFrom(hex, facing), 0, 0) + byFacing[i] > toBeat) {
                attitudes |= Footprint.facing(facing, false);
            }
        }
        return attitudes;
    }

    private double ofTheGround(int level, Hex hex) {
        double gain = (grounded >> level & 1) == 0 ? 0 : evaluator.groundBound(levels[level], hex);
        return (aloft >> level & 1) == 0 ? gain : gain - evaluator.flakAt(hex, levels[level].altitude());
    }
}
