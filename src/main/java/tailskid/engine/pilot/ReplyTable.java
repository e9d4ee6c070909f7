package tailskid.engine.pilot;

import java.util.Arrays;
import tailskid.engine.map.Facing;

/**
 * What the worst of some ways of being shot at costs, for all six facings at once. This is the innermost step of the
 * search, so each cost is replaced by its rank, which fits in a byte, and one long holds the ranks of every facing.
 */
final class ReplyTable {
    /** The ranges along a row, and one more for no way at all. */
    private static final int RANGES = FiringArcs.LONGEST_RANGE + 2;

    private static final int ROWS = FiringArcs.OFF_THE_ROWS + 1;
    private static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    private final double[] costByRank;
    private final long[] ranksByWay = new long[ROWS * RANGES];

    /** From costs by {@link #index}. No shot counts as a gain, so those below 0 are taken as 0. */
    ReplyTable(double[] costs, GunReach reach) {
        costByRank = costs.clone();
        Arrays.sort(costByRank);
        for (int hexsides = 0; hexsides < ROWS; hexsides++) {
            for (int range = 1; range <= FiringArcs.LONGEST_RANGE; range++) {
                put(hexsides, range, Arrays.binarySearch(costByRank, costs[index(hexsides, range)]), reach);
            }
        }
        for (int rank = 0; rank < costByRank.length; rank++) {
            costByRank[rank] = Math.max(0, costByRank[rank]);
        }
    }

    static double[] noCosts() {
        return new double[ROWS * RANGES];
    }

    /** By an {@link Aspect}'s hexsides, or by a row. */
    static int index(int hexsides, int range) {
        return hexsides * RANGES + range;
    }

    /** The rank of the worst of some {@link FiringArcs} ways, in a byte for each facing. */
    long ranks(long ways) {
        long worst = 0;
        for (int row = 0; row < ROWS; row++) {
            long ranks = ranksByWay[index(row, FiringArcs.shortest(ways, row))];
            worst ^= (worst ^ ranks) & whereAtLeast(ranks, worst);
        }
        return worst;
    }

    double cost(long ranks, int facing) {
        return costByRank[rank(ranks, facing)];
    }

    double leastCost(long ranks) {
        int least = rank(ranks, 0);
        for (int facing = 1; facing < 6; facing++) {
            least = Math.min(least, rank(ranks, facing));
        }
        return costByRank[least];
    }

    private void put(int hexsides, int range, long rank, GunReach reach) {
        for (int facing = 0; facing < 6; facing++) {
            int row = hexsides == FiringArcs.OFF_THE_ROWS
                    ? hexsides
                    : (reach.rowFromAhead(Facing.fromEast(facing)) + hexsides) % 6;
            ranksByWay[index(row, range)] |= rank << (Byte.SIZE * facing);
        }
    }

    private static int rank(long ranks, int facing) {
        return (int) (ranks >>> (Byte.SIZE * facing)) & 0xFF;
    }

    /** The low seven bits of each byte in which one number is at least the other. Such a byte borrows no high bit. */
    private static long whereAtLeast(long one, long other) {
        long kept = ((one | HIGH_BITS) - other) & HIGH_BITS;
        return kept - (kept >>> 7);
    }
}
