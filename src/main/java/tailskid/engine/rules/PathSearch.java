package tailskid.engine.rules;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tailskid.engine.map.Board;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;

/**
 * Finds the path of least cost to every ending of a move.
 *
 * <p>Walking every path is exponential where turns are free. But all that matters about a path so far is its hex, its
 * facing, the points spent, the dive hexes entered and whether it just flew straight, so only the best path to each
 * such state is carried on, in order of points spent.
 */
final class PathSearch {

    /** Hex costs outweigh any number of turns. Ties go to the path with the fewest turns, which looks most natural. */
    private static final long HEX_COST_WEIGHT = 256;

    private static final int[] TURNS = {0, 1, -1, 2, -2, 3, -3};

    private static final int FIRST_CAPACITY = 256;

    private final @Nullable Board board;
    private final Hex origin;
    private final Handling handling;
    private final HexCost hexCost;
    private final int side;
    private final int details;

    /** What each of the {@link #TURNS} costs, by the count of hexes entered before; and -1 where it is not allowed. */
    private final int[][] turnCosts;

    /** The steps that have been offered but not yet compared, by the points that they spend. */
    private final Offers[] bySpent;

    /** The best step to each state. Older entries are told by their numbers, so it is never cleared. */
    private final int[] bestByState;

    private final Map<Edge, Integer> exits = new EnumMap<>(Edge.class);

    // The steps kept, each a hex entered and the turn made there. They are arrays because there can be half a million.
    private int steps;
    private int[] links = new int[FIRST_CAPACITY];
    private int[] cells = new int[FIRST_CAPACITY];
    private byte[] facings = new byte[FIRST_CAPACITY];
    private byte[] entered = new byte[FIRST_CAPACITY];
    private long[] costs = new long[FIRST_CAPACITY];

    /** Steps as {@link PathTree#link}s, each with the cost of its whole path. */
    private static final class Offers {
        private int size;
        private int[] links = new int[0];
        private long[] costs = new long[0];

        void add(int link, long cost) {
            if (size == links.length) {
                links = Arrays.copyOf(links, Math.max(FIRST_CAPACITY, 2 * size));
                costs = Arrays.copyOf(costs, links.length);
            }
            links[size] = link;
            costs[size++] = cost;
        }
    }

    /** A search on a board or, with none, in open sky. */
    PathSearch(@Nullable Board board, Hex origin, Handling handling, HexCost hexCost) {
        this.board = board;
        this.origin = origin;
        this.handling = handling;
        this.hexCost = hexCost;
        this.side = 2 * handling.points() + 1;
        this.details = Math.max(6, handling.diveHexes() + 1);
        this.bestByState = new int[side * side * 6 * details * 2];
        this.turnCosts = new int[handling.diveHexes() + 1][];
        Arrays.setAll(turnCosts, before -> turnCosts(handling, before + 1));
        this.bySpent = new Offers[Math.min(handling.points(), dearestStep()) + 1];
        Arrays.setAll(bySpent, spent -> new Offers());
    }

    private static int[] turnCosts(Handling handling, int nthHex) {
        int[] costs = new int[TURNS.length];
        Arrays.setAll(costs, i -> handling.maneuver().allows(TURNS[i]) ? handling.turnCost(TURNS[i], nthHex) : -1);
        return costs;
    }

    private int dearestStep() {
        return 1 + Arrays.stream(turnCosts[handling.diveHexes()]).max().orElseThrow();
    }

    /** Offers lie no further ahead than the dearest step, so their lists are used round and round. */
    private Offers offers(int spent) {
        return bySpent[spent % bySpent.length];
    }

    Reach from(Facing facing) {
        cells[PathTree.START] = side * side / 2;
        facings[PathTree.START] = (byte) facing.hexsides();
        steps = 1;
        int first = PathTree.START;
        for (int spent = 0; spent < handling.points(); spent++) {
            for (int step = first; step < steps; step++) {
                extend(step, spent);
            }
            first = steps;
            keepBest(offers(spent + 1), spent + 1 == handling.points());
        }
        return reach(first);
    }

    private void extend(int from, int spent) {
        int cell = cellAhead(from);
        Hex hex = new Hex(origin.q() + cell % side - handling.points(), origin.r() + cell / side - handling.points());
        if (board != null && !board.contains(hex)) {
            exits.merge(board.edgeCrossedInto(hex), from, (one, other) -> costs[other] < costs[one] ? other : one);
            return;
        }
        long straight = costs[from] + HEX_COST_WEIGHT * hexCost.at(hex, false);
        long turning = costs[from] + HEX_COST_WEIGHT * hexCost.at(hex, true) + 1;
        int[] turnCost = turnCosts[Math.min(entered[from], handling.diveHexes())];
        for (int i = 0; i < TURNS.length; i++) {
            int total = spent + 1 + turnCost[i];
            if (turnCost[i] >= 0 && mayFinish(total, entered[from] + 1)) {
                offers(total).add(PathTree.link(from, TURNS[i]), TURNS[i] == 0 ? straight : turning);
            }
        }
    }

    /** A path with too few points left for its dive hexes cannot end on the map, but may still leave it. */
    private boolean mayFinish(int spent, int hexes) {
        return spent + Math.max(0, handling.diveHexes() - hexes) <= handling.points()
                || (board != null && spent < handling.points());
    }

    /** Keeps the cheapest offer for each state, and the earliest of equals. */
    private void keepBest(Offers offers, boolean last) {
        int first = steps;
        makeRoom(offers.size);
        for (int i = 0; i < offers.size; i++) {
            int state = state(offers.links[i], last);
            if (bestByState[state] < first) {
                bestByState[state] = steps;
                keep(steps++, offers.links[i], offers.costs[i]);
            } else if (offers.costs[i] < costs[bestByState[state]]) {
                keep(bestByState[state], offers.links[i], offers.costs[i]);
            }
        }
        offers.size = 0;
    }

    /** The key under which paths are merged. On the way it includes the dive hexes; at the end, the last step. */
    private int state(int link, boolean last) {
        int from = PathTree.beforeOf(link);
        int detail = last ? facings[from] : Math.min(entered[from] + 1, handling.diveHexes());
        boolean straight = last ? isSteady(link) : PathTree.turnOf(link) == 0;
        return ((detail * side * side + cellAhead(from)) * 6 + facingAfter(link)) * 2 + (straight ? 1 : 0);
    }

    private void keep(int step, int link, long cost) {
        int from = PathTree.beforeOf(link);
        links[step] = link;
        cells[step] = cellAhead(from);
        facings[step] = (byte) facingAfter(link);
        entered[step] = (byte) (entered[from] + 1);
        costs[step] = cost;
    }

    private void makeRoom(int more) {
        if (steps + more > links.length) {
            int capacity = 2 * steps + more;
            links = Arrays.copyOf(links, capacity);
            cells = Arrays.copyOf(cells, capacity);
            facings = Arrays.copyOf(facings, capacity);
            entered = Arrays.copyOf(entered, capacity);
            costs = Arrays.copyOf(costs, capacity);
        }
    }

    private int cellAhead(int step) {
        Facing facing = Facing.ALL.get(facings[step]);
        return cells[step] + facing.dr() * side + facing.dq();
    }

    private int facingAfter(int link) {
        return (facings[PathTree.beforeOf(link)] + PathTree.turnOf(link) + 6) % 6;
    }

    private boolean isSteady(int link) {
        int from = PathTree.beforeOf(link);
        return PathTree.turnOf(link) == 0 && from != PathTree.START && PathTree.turnOf(links[from]) == 0;
    }

    /** Lists the last steps hex by hex, with a counting sort, which keeps their order within each hex. */
    private Reach reach(int firstEnding) {
        int[] firstInHex = new int[side * side + 1];
        for (int step = firstEnding; step < steps; step++) {
            firstInHex[cells[step] + 1]++;
        }
        for (int cell = 1; cell < firstInHex.length; cell++) {
            firstInHex[cell] += firstInHex[cell - 1];
        }
        int[] next = firstInHex.clone();
        Reach.Endings endings = new Reach.Endings(handling.points(), firstInHex);
        for (int step = firstEnding; step < steps; step++) {
            int cell = cells[step];
            int lastStep = facings[PathTree.beforeOf(links[step])];
            endings.put(next[cell]++, cell, step, facings[step], lastStep, isSteady(links[step]));
        }
        PathTree paths = new PathTree(links, steps);
        Map<Edge, String> ways = new EnumMap<>(Edge.class);
        exits.forEach((edge, step) -> ways.put(edge, paths.path(step) + "F"));
        return new Reach(endings, paths, ways, Facing.E);
    }
}
