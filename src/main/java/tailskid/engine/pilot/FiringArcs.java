package tailskid.engine.pilot;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tailskid.engine.aircraft.ManeuverSchedule;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Handling;
import tailskid.engine.rules.Reach;
import tailskid.engine.rules.SightingRule;

/**
 * For each hex around an aircraft, the ways in which one gun could be brought to bear on it after a move. The aircraft
 * starts at the origin, facing east.
 *
 * <p>The ways are a bit set, so that those of many moves merge in one step. Each of the six rows that run into a hex
 * has a byte, a seventh byte stands for all that lies between the rows, and bit n of a byte is for n + 1 hexes.
 */
final class FiringArcs {
    /** The byte for fire that comes along no row. */
    static final int OFF_THE_ROWS = 6;

    static final int LONGEST_RANGE = Byte.SIZE;

    private static final Map<Key, FiringArcs> CACHE = new ConcurrentHashMap<>();

    /** Enough for every type in a large battle, and some 30 MB at most. */
    private static final int CACHE_LIMIT = 2_000;

    private static final long EVERY_BYTE = 0x0001_0101_0101_0101L;

    private final int radius;
    private final long[] ways;

    /** The cache key: one gun, over all the moves to one altitude. */
    record Key(
            ManeuverSchedule maneuver,
            int diveHexes,
            int leastPoints,
            int mostPoints,
            Mount mount,
            SightingRule sighting) {}

    private FiringArcs(Key key) {
        radius = key.mostPoints() + LONGEST_RANGE;
        ways = new long[(2 * radius + 1) * (2 * radius + 1)];
        List<List<Hex>> fields =
                Facing.ALL.stream().map(facing -> field(key.mount(), facing)).toList();
        for (int points = key.leastPoints(); points <= key.mostPoints(); points++) {
            Reach reach = Reach.inOpenSky(Facing.E, new Handling(key.maneuver(), points, key.diveHexes()));
            for (int ending = 0; ending < reach.size(); ending++) {
                mark(key, reach, ending, fields.get(reach.facing(ending).hexsides()));
            }
        }
    }

    static FiringArcs of(Key key) {
        FiringArcs cached = CACHE.get(key);
        if (cached != null) {
            return cached;
        }
        if (CACHE.size() > CACHE_LIMIT) {
            CACHE.clear();
        }
        return CACHE.computeIfAbsent(key, FiringArcs::new);
    }

    /** The same bit set, with every range increased by this much. */
    static long lengthened(long ways, int range) {
        return (ways & (EVERY_BYTE * (0xFF >> range))) << range;
    }

    /** The shortest range along one row, or one more than the longest if there is no way along it. */
    static int shortest(long ways, int row) {
        return Integer.numberOfTrailingZeros((int) (ways >>> (Byte.SIZE * row)) | 0x100) + 1;
    }

    long at(int q, int r) {
        return Math.abs(q) > radius || Math.abs(r) > radius ? 0 : ways[cell(q, r)];
    }

    private static List<Hex> field(Mount mount, Facing facing) {
        return Hex.ORIGIN.within(LONGEST_RANGE).stream()
                .filter(hex -> mount.covers(Hex.ORIGIN, facing, hex))
                .toList();
    }

    private void mark(Key key, Reach reach, int ending, List<Hex> field) {
        boolean steady = reach.isSteady(ending);
        Facing lastStep = reach.lastStep(ending);
        for (Hex target : field) {
            if (key.sighting().isMet(key.mount(), Hex.ORIGIN, lastStep, steady, target)) {
                int bit = Byte.SIZE * rowTo(target) + Hex.ORIGIN.distanceTo(target) - 1;
                ways[cell(reach.dq(ending) + target.q(), reach.dr(ending) + target.r())] |= 1L << bit;
            }
        }
    }

    private static int rowTo(Hex target) {
        int distance = Hex.ORIGIN.distanceTo(target);
        for (Facing row : Facing.ALL) {
            if (row.dq() * distance == target.q() && row.dr() * distance == target.r()) {
                return row.hexsides();
            }
        }
        return OFF_THE_ROWS;
    }

    private int cell(int q, int r) {
        return (r + radius) * (2 * radius + 1) + q + radius;
    }
}
