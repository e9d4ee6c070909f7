package tailskid.engine.pilot;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.BoundedCache;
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

    /** Holds every type in a large battle. */
    private static final BoundedCache<Key, FiringArcs> CACHE =
            BoundedCache.shared(16, arcs -> Long.BYTES * arcs.ways.length);

    private static final Map<Sights, List<Target>> TARGETS = new ConcurrentHashMap<>();

    private static final long EVERY_BYTE = 0x0001_0101_0101_0101L;

    private final int radius;
    private final long[] ways;

    /** The cache key: one gun, over all the moves to one altitude. */
    record Key(Footprint.Key moves, Mount mount, SightingRule sighting) {}

    private record Sights(Mount mount, SightingRule sighting) {}

    /** A hex near a gun: the {@link Footprint} attitudes in which it could be fired on, and the bit for that way. */
    private record Target(Hex offset, long attitudes, long way) {}

    private FiringArcs(Key key) {
        radius = key.moves().mostPoints() + LONGEST_RANGE;
        ways = new long[(2 * radius + 1) * (2 * radius + 1)];
        Footprint footprint = Footprint.inOpenSky(key.moves());
        List<Target> targets = TARGETS.computeIfAbsent(new Sights(key.mount(), key.sighting()), FiringArcs::targets);
        for (Hex end : Hex.ORIGIN.within(key.moves().mostPoints())) {
            mark(end, footprint.at(Footprint.cell(end.q(), end.r())), targets);
        }
    }

    static FiringArcs of(Key key) {
        return CACHE.get(key, FiringArcs::new);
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

    private void mark(Hex end, long attitudes, List<Target> targets) {
        for (Target target : targets) {
            if ((attitudes & target.attitudes()) != 0) {
                ways[
                        cell(
                                end.q() + target.offset().q(),
                                end.r() + target.offset().r())] |= target.way();
            }
        }
    }

    private static List<Target> targets(Sights sights) {
        List<Target> targets = new ArrayList<>();
        for (Hex hex : Hex.ORIGIN.within(LONGEST_RANGE)) {
            long attitudes = attitudesThatBear(sights, hex);
            if (attitudes != 0) {
                targets.add(
                        new Target(hex, attitudes, 1L << (Byte.SIZE * rowTo(hex) + Hex.ORIGIN.distanceTo(hex) - 1)));
            }
        }
        return targets;
    }

    private static long attitudesThatBear(Sights sights, Hex target) {
        long attitudes = 0;
        for (Facing facing : Facing.ALL) {
            if (sights.mount().covers(Hex.ORIGIN, facing, target)) {
                attitudes |= ifSighted(sights, target, facing, facing, true);
                for (Facing lastStep : Facing.ALL) {
                    attitudes |= ifSighted(sights, target, facing, lastStep, false);
                }
            }
        }
        return attitudes;
    }

    private static long ifSighted(Sights sights, Hex target, Facing facing, Facing lastStep, boolean steady) {
        return sights.sighting().isMet(sights.mount(), Hex.ORIGIN, lastStep, steady, target)
                ? 1L << Footprint.attitude(facing, lastStep, steady)
                : 0;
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
