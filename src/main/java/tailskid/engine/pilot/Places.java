package tailskid.engine.pilot;

import java.util.List;
import tailskid.common.Lists;
import tailskid.engine.map.Board;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.BoundedCache;

/**
 * The places where an aircraft's move can end, each a hex and a level, which is the {@link MovesAtHeight} of one
 * altitude. There are thousands for each move, so a place is a number and a hex's levels are a bit set.
 */
final class Places {
    private static final int LEVEL_BITS = 6;
    private static final int COLUMN_BITS = 6;

    /** An aircraft has the same levels move after move, and reading one table is much quicker than a footprint each. */
    private static final BoundedCache<List<Footprint.Key>, long[]> LEVELS_CACHE =
            BoundedCache.shared(16, levels -> Long.BYTES * levels.length);

    private final Position start;

    private final int radius;

    private final long[] levelsByCell;
    private int count;

    Places(Position start, Board board, MovesAtHeight[] levels) {
        this.start = start;

        int longest = 0;
        for (MovesAtHeight level : levels) {
            longest = Math.max(longest, level.fastest().points());
        }
        this.radius = longest;

        this.levelsByCell = new long[(2 * radius + 1) << COLUMN_BITS];
        findLevels(board, levelsThatReach(List.of(levels)));
        for (int level = 0; level < levels.length; level++) {
            strikeOut(level, levels[level].taken());
        }
    }

    /** The cell of every hex, by the best rough bound of its places. */
    PlaceQueue hexes(Bounds bounds) {
        PlaceQueue queue = new PlaceQueue();
        for (int cell = 0; cell < levelsByCell.length; cell++) {
            if (levelsByCell[cell] != 0) {
                queue.add(cell, bounds.rough(hexOfCell(cell), levelsByCell[cell]));
            }
        }
        return queue;
    }

    /** The highest tight bound of a hex's places. */
    double tighten(int cell, Bounds bounds) {
        return bounds.tighten(hexOfCell(cell), levelsByCell[cell]);
    }

    /** Queues those of a hex's places that might beat a value, by their tight bounds. */
    void queue(int cell, Bounds bounds, double toBeat, PlaceQueue queue) {
        tighten(cell, bounds);
        for (long left = levelsByCell[cell]; left != 0; left &= left - 1) {
            int level = Long.numberOfTrailingZeros(left);
            if (bounds.tightAt(level) > toBeat) {
                queue.add(cell << LEVEL_BITS | level, bounds.tightAt(level));
            }
        }
    }

    int count() {
        return count;
    }

    Hex hex(int place) {
        return hexOfCell(place >> LEVEL_BITS);
    }

    int level(int place) {
        return place & ((1 << LEVEL_BITS) - 1);
    }

    /** The levels that reach each {@link Footprint#cell}. */
    private static long[] levelsThatReach(List<MovesAtHeight> levels) {
        List<Footprint> footprints = Lists.mapped(levels, MovesAtHeight::footprint);
        return Lists.any(levels, MovesAtHeight::working)
                ? Footprint.overlay(footprints)
                : LEVELS_CACHE.get(Lists.mapped(levels, MovesAtHeight::key), keys -> Footprint.overlay(footprints));
    }

    private void findLevels(Board board, long[] levelsThatReach) {
        for (int dr = -radius; dr <= radius; dr++) {
            for (int dq = Math.max(0, -dr) - radius; dq <= radius - Math.max(0, dr); dq++) {
                Hex seen = new Hex(dq, dr).seenFrom(Hex.ORIGIN, start.facing());
                if (board.contains(new Hex(start.hex().q() + dq, start.hex().r() + dr))) {
                    levelsByCell[cell(dq, dr)] = levelsThatReach[Footprint.cell(seen.q(), seen.r())];
                    count += Long.bitCount(levelsByCell[cell(dq, dr)]);
                }
            }
        }
    }

    private void strikeOut(int level, List<Hex> taken) {
        for (Hex hex : taken) {
            if (hex.distanceTo(start.hex()) <= radius) {
                levelsByCell[
                        cell(hex.q() - start.hex().q(), hex.r() - start.hex().r())] &= ~(1L << level);
            }
        }
    }

    private int cell(int dq, int dr) {
        return (dr + radius) << COLUMN_BITS | (dq + radius);
    }

    private Hex hexOfCell(int cell) {
        int column = cell & ((1 << COLUMN_BITS) - 1);
        return new Hex(start.hex().q() + column - radius, start.hex().r() + (cell >> COLUMN_BITS) - radius);
    }
}
