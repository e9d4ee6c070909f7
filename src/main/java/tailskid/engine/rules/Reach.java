package tailskid.engine.rules;

import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import tailskid.engine.map.Board;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;

/**
 * Every way that a move can end, as offsets from its starting hex, with one path to each.
 *
 * <p>Two endings differ in hex, facing, last step or steadiness. Those in one hex are listed together. The data is in
 * flat arrays because computer pilots read it millions of times.
 */
public final class Reach {

    /** Holds every type in a large battle. */
    private static final BoundedCache<Start, Reach> OPEN_SKY_CACHE = BoundedCache.shared(48, Reach::bytes);

    private final Endings endings;
    private final PathTree paths;
    private final Map<Edge, String> exits;

    /** The way that the search's east now points. */
    private final Facing east;

    private record Start(Facing facing, Handling handling) {}

    /** The endings as a search leaves them. Its cells are the hexes of a square round the start, row by row. */
    static final class Endings {
        private final int radius;
        private final int[] firstInCell;
        private final byte[] qOffset;
        private final byte[] rOffset;
        private final byte[] attitude;
        private final int[] step;

        Endings(int radius, int[] firstInCell) {
            int count = firstInCell[firstInCell.length - 1];
            this.radius = radius;
            this.firstInCell = firstInCell;
            this.qOffset = new byte[count];
            this.rOffset = new byte[count];
            this.attitude = new byte[count];
            this.step = new int[count];
        }

        void put(int ending, int cell, int endsWith, int facing, int lastStep, boolean steady) {
            qOffset[ending] = (byte) (cell % side() - radius);
            rOffset[ending] = (byte) (cell / side() - radius);
            attitude[ending] = (byte) (facing | lastStep << 3 | (steady ? 64 : 0));
            step[ending] = endsWith;
        }

        private int firstAt(Hex offset, int cellsOn) {
            return Math.abs(offset.q()) > radius || Math.abs(offset.r()) > radius
                    ? 0
                    : firstInCell[(offset.r() + radius) * side() + offset.q() + radius + cellsOn];
        }

        private int side() {
            return 2 * radius + 1;
        }
    }

    Reach(Endings endings, PathTree paths, Map<Edge, String> exits, Facing east) {
        this.endings = endings;
        this.paths = paths;
        this.exits = exits;
        this.east = east;
    }

    /** The reach far from any edge or fireball, computed once for each facing and handling. */
    public static Reach inOpenSky(Facing facing, Handling handling) {
        return OPEN_SKY_CACHE.get(
                new Start(facing, handling),
                start -> new PathSearch(null, Hex.ORIGIN, start.handling(), HexCost.NONE).from(start.facing()));
    }

    /** The reach on a real map, by the paths of least cost. */
    public static Reach on(Board board, Position start, Handling handling, HexCost hexCost) {
        return new PathSearch(board, start.hex(), handling, hexCost).from(start.facing());
    }

    /** The same endings turned clockwise about the start, at no cost: one search then serves all six facings. */
    public Reach turned(int hexsides) {
        return new Reach(endings, paths, Map.of(), east.turned(hexsides));
    }

    public int size() {
        return endings.step.length;
    }

    /** The first ending in the hex at an offset. Those up to {@link #endAt} are in it too. */
    public int firstAt(int dq, int dr) {
        return endings.firstAt(new Hex(dq, dr).seenFrom(Hex.ORIGIN, east), 0);
    }

    public int endAt(int dq, int dr) {
        return endings.firstAt(new Hex(dq, dr).seenFrom(Hex.ORIGIN, east), 1);
    }

    public int dq(int ending) {
        return endings.qOffset[ending] * east.dq()
                + endings.rOffset[ending] * east.left().dq();
    }

    public int dr(int ending) {
        return endings.qOffset[ending] * east.dr()
                + endings.rOffset[ending] * east.left().dr();
    }

    public Facing facing(int ending) {
        return east.turned(endings.attitude[ending] & 7);
    }

    public Facing lastStep(int ending) {
        return east.turned(endings.attitude[ending] >> 3 & 7);
    }

    public boolean isSteady(int ending) {
        return endings.attitude[ending] >= 64;
    }

    public String path(int ending) {
        return paths.path(endings.step[ending]);
    }

    /** Whether the path to an ending, flown from a hex, enters only hexes of some kind. It is traced backwards. */
    public boolean keepsTo(Predicate<Hex> allowed, Hex start, int ending) {
        Hex hex = new Hex(start.q() + dq(ending), start.r() + dr(ending));
        Facing facing = facing(ending);
        for (int step = endings.step[ending]; step != PathTree.START; step = paths.before(step)) {
            if (!allowed.test(hex)) {
                return false;
            }
            facing = facing.turned(-paths.turn(step));
            hex = hex.step(facing, -1);
        }
        return true;
    }

    /** The steps that its search kept, which is a measure of what it cost. */
    int steps() {
        return paths.size();
    }

    int bytes() {
        return Integer.BYTES * (endings.firstInCell.length + paths.size() + size()) + 3 * size();
    }

    /** All its endings, seen from a starting hex. Each is made only when it is read. */
    List<Ending> endings(Hex start, SpeedAndHeight speedAndHeight) {
        return new AbstractList<>() {
            @Override
            public Ending get(int index) {
                return new Ending(start, speedAndHeight, Reach.this, Objects.checkIndex(index, size()));
            }

            @Override
            public int size() {
                return Reach.this.size();
            }
        };
    }

    /** The best path off the map by each edge that can be reached. */
    Map<Edge, String> exits() {
        return exits;
    }
}
