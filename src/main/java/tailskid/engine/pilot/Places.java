package tailskid.engine.pilot;

import java.util.List;
import tailskid.engine.map.Board;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;

/**
 * The places where an aircraft's move can end, each a hex and a level, which is the {@link MovesAtHeight} of one
 * altitude. There are thousands for each move, so a place is a number and a hex's levels are a bit set.
 */
final class Places {
    private static final int LEVEL_BITS = 6;

    private final Position start;
    private final Footprint[] footprints;
    private final int radius;
    private final int side;
    private final long[] levelsByCell;
    private int count;

    Places(Position start, Board board, MovesAtHeight[] levels) {
        this.start = start;
        this.footprints = new Footprint[levels.length];
        int longest = 0;
        for (int level = 0; level < levels.length; level++) {
            footprints[level] = levels[level].footprint();
            longest = Math.max(longest, levels[level].fastest().points());
        }
        this.radius = longest;
        this.side = 2 * radius + 1;
        this.levelsByCell = new long[side * side];
        findLevels(board);
        for (int level = 0; level < levels.length; level++) {
            strikeOut(level, levels[level].taken());
        }
    }

    /** Every place, by its rough bound. */
    PlaceQueue queue(Bounds bounds) {
        PlaceQueue queue = new PlaceQueue(count);
        double[] byLevel = new double[footprints.length];
        for (int cell = 0; cell < levelsByCell.length; cell++) {
            if (levelsByCell[cell] != 0) {
                bounds.rough(hexOfCell(cell), levelsByCell[cell], byLevel);
                append(cell, byLevel, queue);
            }
        }
        queue.order();
        return queue;
    }

    Hex hex(int place) {
        return hexOfCell(place >> LEVEL_BITS);
    }

    int level(int place) {
        return place & ((1 << LEVEL_BITS) - 1);
    }

    private void append(int cell, double[] byLevel, PlaceQueue queue) {
        for (long left = levelsByCell[cell]; left != 0; left &= left - 1) {
            int level = Long.numberOfTrailingZeros(left);
            queue.append(cell << LEVEL_BITS | level, byLevel[level]);
        }
    }

    private void findLevels(Board board) {
        for (int cell = 0; cell < levelsByCell.length; cell++) {
            Hex hex = hexOfCell(cell);
            if (hex.distanceTo(start.hex()) <= radius && board.contains(hex)) {
                levelsByCell[cell] = levelsThatReach(hex.seenFrom(start.hex(), start.facing()));
                count += Long.bitCount(levelsByCell[cell]);
            }
        }
    }

    private long levelsThatReach(Hex seen) {
        int cell = Footprint.cell(seen.q(), seen.r());
        long levels = 0;
        for (int level = 0; level < footprints.length; level++) {
            levels |= (long) Long.signum(footprints[level].at(cell)) << level;
        }
        return levels;
    }

    private void strikeOut(int level, List<Hex> taken) {
        for (Hex hex : taken) {
            if (hex.distanceTo(start.hex()) <= radius) {
                int cell = (hex.r() - start.hex().r() + radius) * side + hex.q() - start.hex().q() + radius;
                levelsByCell[cell] &= ~(1L << level);
            }
        }
    }

    private Hex hexOfCell(int cell) {
        return new Hex(start.hex().q() + cell % side - radius, start.hex().r() + cell / side - radius);
    }
}
