package tailskid.engine.rules;

import java.util.AbstractList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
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

    private static final Map<Start, Reach> OPEN_SKY_CACHE = new ConcurrentHashMap<>();

    /** Holds every type in a large battle, but a batch of new designs must not fill the heap. */
    private static final int CACHE_LIMIT = 6_000;

    private final int radius;
    private final int[] firstInHex;
    private final byte[] qOffset;
    private final byte[] rOffset;
    private final byte[] attitude;
    private final int[] pathStart;
    private final byte[] turns;
    private final Map<Edge, String> exits;

    private record Start(Facing facing, Handling handling) {}

    /** An ending as the search finds it: the offset of its hex, and the turn made in each hex on the way. */
    record Found(Hex offset, Facing lastStep, Facing facing, boolean steady, List<Integer> turns) {}

    Reach(int radius, List<Found> unsorted, Map<Edge, String> exits) {
        this.radius = radius;
        this.exits = exits;
        List<Found> found =
                unsorted.stream().sorted(Comparator.comparing(Found::offset)).toList();
        firstInHex = new int[side() * side() + 1];
        qOffset = new byte[found.size()];
        rOffset = new byte[found.size()];
        attitude = new byte[found.size()];
        pathStart = new int[found.size() + 1];
        turns = new byte
                [found.stream().mapToInt(ending -> ending.turns().size()).sum()];
        for (int i = 0; i < found.size(); i++) {
            store(i, found.get(i));
        }
        for (int cell = 1; cell < firstInHex.length; cell++) {
            firstInHex[cell] += firstInHex[cell - 1];
        }
    }

    private void store(int index, Found ending) {
        int cell = cell(ending.offset().q(), ending.offset().r());
        firstInHex[cell + 1]++;
        qOffset[index] = (byte) ending.offset().q();
        rOffset[index] = (byte) ending.offset().r();
        attitude[index] =
                (byte) (ending.facing().hexsides() | ending.lastStep().hexsides() << 3 | (ending.steady() ? 64 : 0));
        int next = pathStart[index];
        for (int turn : ending.turns()) {
            turns[next++] = (byte) turn;
        }
        pathStart[index + 1] = next;
    }

    /** The reach far from any edge or fireball, computed once for each facing and handling. */
    public static Reach inOpenSky(Facing facing, Handling handling) {
        if (OPEN_SKY_CACHE.size() > CACHE_LIMIT) {
            OPEN_SKY_CACHE.clear();
        }
        return OPEN_SKY_CACHE.computeIfAbsent(
                new Start(facing, handling),
                start -> new PathSearch(null, Hex.ORIGIN, handling, HexCost.NONE).from(facing));
    }

    /** The reach on a real map, by the paths of least cost. */
    public static Reach on(Board board, Position start, Handling handling, HexCost hexCost) {
        return new PathSearch(board, start.hex(), handling, hexCost).from(start.facing());
    }

    public int size() {
        return qOffset.length;
    }

    /** The first ending in the hex at an offset. Those up to {@link #endAt} are in it too. */
    public int firstAt(int dq, int dr) {
        return covers(dq, dr) ? firstInHex[cell(dq, dr)] : 0;
    }

    public int endAt(int dq, int dr) {
        return covers(dq, dr) ? firstInHex[cell(dq, dr) + 1] : 0;
    }

    public int dq(int ending) {
        return qOffset[ending];
    }

    public int dr(int ending) {
        return rOffset[ending];
    }

    public Facing facing(int ending) {
        return Facing.ALL.get(attitude[ending] & 7);
    }

    public Facing lastStep(int ending) {
        return Facing.ALL.get(attitude[ending] >> 3 & 7);
    }

    public boolean isSteady(int ending) {
        return attitude[ending] >= 64;
    }

    public String path(int ending) {
        StringBuilder path = new StringBuilder();
        for (int i = pathStart[ending]; i < pathStart[ending + 1]; i++) {
            path.append(Course.letters(turns[i]));
        }
        return path.toString();
    }

    /** Whether the path to an ending, flown from a position, enters only hexes of some kind. */
    public boolean keepsTo(Predicate<Hex> allowed, Position start, int ending) {
        Hex hex = start.hex();
        Facing facing = start.facing();
        for (int i = pathStart[ending]; i < pathStart[ending + 1]; i++) {
            hex = hex.step(facing);
            if (!allowed.test(hex)) {
                return false;
            }
            facing = facing.turned(turns[i]);
        }
        return true;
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
                return qOffset.length;
            }
        };
    }

    /** The best path off the map by each edge that can be reached. */
    Map<Edge, String> exits() {
        return exits;
    }

    private boolean covers(int dq, int dr) {
        return Math.abs(dq) <= radius && Math.abs(dr) <= radius;
    }

    private int side() {
        return 2 * radius + 1;
    }

    private int cell(int dq, int dr) {
        return (dr + radius) * side() + dq + radius;
    }
}
