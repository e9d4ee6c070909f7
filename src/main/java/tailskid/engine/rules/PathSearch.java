package tailskid.engine.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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

    private final @Nullable Board board;
    private final Hex origin;
    private final Handling handling;
    private final HexCost hexCost;
    private final List<Map<Integer, Step>> bySpent = new ArrayList<>();
    private final Map<Edge, Step> exits = new EnumMap<>(Edge.class);

    /** A hex entered and the turn made there. The first step stands for the starting hex. */
    private record Step(@Nullable Step before, Hex hex, Facing facing, int turn, int entered, long cost) {

        boolean isStraight() {
            return entered > 0 && turn == 0;
        }

        boolean isSteady() {
            return isStraight() && before != null && before.isStraight();
        }

        List<Integer> turns() {
            Integer[] turns = new Integer[entered];
            for (Step step = this; step.before != null; step = step.before) {
                turns[step.entered - 1] = step.turn;
            }
            return Arrays.asList(turns);
        }
    }

    /** A search on a board or, with none, in open sky. */
    PathSearch(@Nullable Board board, Hex origin, Handling handling, HexCost hexCost) {
        this.board = board;
        this.origin = origin;
        this.handling = handling;
        this.hexCost = hexCost;
        for (int spent = 0; spent <= handling.points(); spent++) {
            bySpent.add(new LinkedHashMap<>());
        }
    }

    Reach from(Facing facing) {
        extend(new Step(null, origin, facing, 0, 0, 0), 0);
        for (int spent = 1; spent < handling.points(); spent++) {
            for (Step step : bySpent.get(spent).values()) {
                extend(step, spent);
            }
        }
        List<Reach.Found> endings = bySpent.get(handling.points()).values().stream()
                .map(this::ending)
                .toList();
        Map<Edge, String> ways = new EnumMap<>(Edge.class);
        exits.forEach((edge, step) ->
                ways.put(edge, step.turns().stream().map(Course::letters).collect(Collectors.joining()) + "F"));
        return new Reach(handling.points(), endings, ways);
    }

    private void extend(Step from, int spent) {
        Hex hex = from.hex().step(from.facing());
        if (board != null && !board.contains(hex)) {
            exits.merge(board.edgeCrossedInto(hex), from, PathSearch::cheaper);
            return;
        }
        int entered = from.entered() + 1;
        long straight = from.cost() + HEX_COST_WEIGHT * hexCost.at(hex, false);
        long turning = from.cost() + HEX_COST_WEIGHT * hexCost.at(hex, true) + 1;
        for (int turn : TURNS) {
            if (!handling.maneuver().allows(turn)) {
                continue;
            }
            int total = spent + 1 + handling.turnCost(turn, entered);
            if (mayFinish(total, entered)) {
                Step step =
                        new Step(from, hex, from.facing().turned(turn), turn, entered, turn == 0 ? straight : turning);
                bySpent.get(total).merge(state(step, total == handling.points()), step, PathSearch::cheaper);
            }
        }
    }

    /** A path with too few points left for its dive hexes cannot end on the map, but may still leave it. */
    private boolean mayFinish(int spent, int entered) {
        return spent + Math.max(0, handling.diveHexes() - entered) <= handling.points()
                || (board != null && spent < handling.points());
    }

    /** The key under which paths are merged. On the way it includes the dive hexes; at the end, the last step. */
    private int state(Step step, boolean last) {
        int side = 2 * handling.points() + 1;
        int cell = (step.hex().r() - origin.r()) * side + step.hex().q() - origin.q();
        int detail = last ? Math.floorMod(step.turn(), 6) : Math.min(step.entered(), handling.diveHexes());
        boolean straight = last ? step.isSteady() : step.isStraight();
        return ((cell * 6 + step.facing().hexsides()) * (6 + handling.diveHexes()) + detail) * 2 + (straight ? 1 : 0);
    }

    private Reach.Found ending(Step step) {
        Hex offset = new Hex(step.hex().q() - origin.q(), step.hex().r() - origin.r());
        return new Reach.Found(
                offset, step.facing().turned(-step.turn()), step.facing(), step.isSteady(), step.turns());
    }

    private static Step cheaper(Step first, Step second) {
        return second.cost() < first.cost() ? second : first;
    }
}
