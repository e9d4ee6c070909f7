package tailskid.engine.pilot;

import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.SpeedAndHeight;

/**
 * Upper bounds on the value of any ending at a place: rough, tight, and for one facing. Each costs more than the last
 * and is asked of fewer places. What depends only on the altitude, or only on the hex, is worked out once.
 */
final class Bounds {
    /** Covers the rounding of sums that are made in another order than an appraisal's. */
    private static final double ROUNDING = 1e-9;

    private final Evaluator evaluator;
    private final Goal goal;
    private final Matchup[] matchups;
    private final MovesAtHeight[] levels;
    private final double[] heightToMakeUp;
    private final double[] paceToMakeUp;

    /** By level, whether nothing but the course and the enemy's aircraft counts there. */
    private final boolean[] plain;

    Bounds(Evaluator evaluator, Goal goal, Matchup[] matchups, MovesAtHeight[] levels) {
        this.evaluator = evaluator;
        this.goal = goal;
        this.matchups = matchups;
        this.levels = levels;
        this.heightToMakeUp = new double[levels.length];
        this.paceToMakeUp = new double[levels.length];
        this.plain = new boolean[levels.length];
        for (int i = 0; i < levels.length; i++) {
            SpeedAndHeight fastest = levels[i].fastest();
            heightToMakeUp[i] = goal.heightToMakeUp(fastest.altitude());
            paceToMakeUp[i] = goal.leastPaceToMakeUp(fastest.speed());
            plain[i] = !fastest.isLanding() && !evaluator.hasGroundTargets();
        }
    }

    /** Fills in the rough bounds over a hex, for the levels in a bit set. It is asked of every hex in reach. */
    void rough(Hex hex, long open, double[] byLevel) {
        int hexes = goal.leastHexesFrom(hex);
        for (long left = open; left != 0; left &= left - 1) {
            int level = Long.numberOfTrailingZeros(left);
            byLevel[level] = common(level, hex, hexes);
        }
        for (Matchup matchup : matchups) {
            for (long left = matchup.mayGainOver(hex) ? open : 0; left != 0; left &= left - 1) {
                int level = Long.numberOfTrailingZeros(left);
                byLevel[level] += matchup.roughBound(hex, levels[level].altitude());
            }
        }
    }

    /** Allows for whether the guns can be aimed, and for the enemy's. */
    double tight(int level, Hex hex) {
        double bound = common(level, hex, goal.leastHexesFrom(hex));
        if (levels[level].fastest().isLanding()) {
            return bound;
        }
        for (Matchup matchup : matchups) {
            bound += matchup.tightBound(levels[level], hex);
        }
        return bound - evaluator.flakAt(hex, levels[level].altitude());
    }

    /** The {@link Footprint} attitudes in which an ending at a place might be worth more than a value. */
    long mightBeat(double value, int level, Hex hex) {
        if (!plain[level]) {
            return Footprint.ANY_ATTITUDE;
        }
        double toBeat = value + evaluator.flakAt(hex, levels[level].altitude()) - ROUNDING;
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
            Facing facing = Facing.fromEast(i);
            if (common(level, hex, goal.hexesFrom(hex, facing)) + byFacing[i] > toBeat) {
                attitudes |= Footprint.facing(facing, false);
            }
        }
        return attitudes;
    }

    private double common(int level, Hex hex, int hexes) {
        double bound =
                levels[level].unavoidableHazard() + goal.course(hexes, heightToMakeUp[level], paceToMakeUp[level]);
        return plain[level] ? bound : bound + evaluator.groundBound(levels[level], hex);
    }
}
