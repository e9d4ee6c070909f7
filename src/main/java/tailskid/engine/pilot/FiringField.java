package tailskid.engine.pilot;

import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.BoundedCache;
import tailskid.engine.rules.SightingRule;

/**
 * The ways in which one gun could fire on each place after its aircraft's next move, to any of its altitudes. The
 * aircraft starts at the origin, facing east. An aircraft has the same moves turn after turn, so a field is shared, and
 * each hex is worked out when it is first asked for.
 */
final class FiringField {
    private static final BoundedCache<Key, FiringField> CACHE = BoundedCache.shared(24, FiringField::mostBytes);
    private static final long[] OUT_OF_REACH = {};

    private final int maxGap;
    private final @Nullable FiringArcs[] byStep;
    private final int radius;
    private final AtomicReferenceArray<long @Nullable []> columns;

    /** The moves to one altitude, which is so many steps above the lowest. */
    record Level(int step, Footprint.Key moves) {}

    /**
     * The cache key.
     *
     * @param levels from the highest down
     * @param maxGap the most steps of altitude between a gun and its target
     */
    record Key(List<Level> levels, Mount mount, SightingRule sighting, int maxGap) {}

    private FiringField(Key key) {
        maxGap = key.maxGap();
        byStep = new FiringArcs[key.levels().get(0).step() + 1];
        int longest = 0;
        for (Level level : key.levels()) {
            longest = Math.max(longest, level.moves().mostPoints());
            byStep[level.step()] = FiringArcs.of(new FiringArcs.Key(level.moves(), key.mount(), key.sighting()));
        }
        radius = longest + FiringArcs.LONGEST_RANGE;
        columns = new AtomicReferenceArray<>((2 * radius + 1) * (2 * radius + 1));
    }

    static FiringField of(Key key) {
        return CACHE.get(key, FiringField::new);
    }

    /** The ways to fire on a hex at each altitude, for {@link #at} to read. */
    long[] column(Hex hex) {
        if (Math.abs(hex.q()) > radius || Math.abs(hex.r()) > radius) {
            return OUT_OF_REACH;
        }
        int cell = (hex.r() + radius) * (2 * radius + 1) + hex.q() + radius;
        long[] column = columns.get(cell);
        if (column == null) {
            column = workOut(hex);
            columns.set(cell, column);
        }
        return column;
    }

    /** A {@link FiringArcs} bit set whose ranges include the height between, so many steps above the lowest move. */
    long at(long[] column, int step) {
        return step < -maxGap || step + maxGap >= column.length ? 0 : column[step + maxGap];
    }

    private long[] workOut(Hex hex) {
        long[] column = new long[byStep.length + 2 * maxGap];
        long any = 0;
        for (int step = 0; step < byStep.length; step++) {
            FiringArcs arcs = byStep[step];
            long ways = arcs == null ? 0 : arcs.at(hex.q(), hex.r());
            any |= ways;
            for (int gap = -maxGap; ways != 0 && gap <= maxGap; gap++) {
                column[step + maxGap + gap] |=
                        FiringArcs.lengthened(ways, Position.hundreds(gap * Position.ALTITUDE_STEP));
            }
        }
        return any == 0 ? OUT_OF_REACH : column;
    }

    /** The hexes within its radius fill three quarters of its square. */
    private int mostBytes() {
        return columns.length() * Long.BYTES * (byStep.length + 2 * maxGap) * 3 / 4;
    }
}
