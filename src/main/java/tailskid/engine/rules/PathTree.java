package tailskid.engine.rules;

import java.util.Arrays;

/**
 * Paths that share their beginnings. A path is known by the number of its last step, and each step is one int, which
 * holds the step before it and the turn made. Step 0 stands for the starting hex.
 */
final class PathTree {
    static final int START = 0;

    private static final int TURN_BITS = 3;
    private static final int SHARPEST_TURN = 3;

    private final int[] links;

    PathTree(int[] links, int count) {
        this.links = Arrays.copyOf(links, count);
    }

    /** The step that enters the hex ahead of another, and turns there. */
    static int link(int before, int turn) {
        return before << TURN_BITS | (turn + SHARPEST_TURN);
    }

    static int beforeOf(int link) {
        return link >> TURN_BITS;
    }

    static int turnOf(int link) {
        return (link & ((1 << TURN_BITS) - 1)) - SHARPEST_TURN;
    }

    int size() {
        return links.length;
    }

    int before(int step) {
        return beforeOf(links[step]);
    }

    int turn(int step) {
        return turnOf(links[step]);
    }

    /** The path that ends with a step, in the letters of a move. */
    String path(int last) {
        StringBuilder path = new StringBuilder();
        for (int step = last; step != START; step = before(step)) {
            path.insert(0, Course.letters(turn(step)));
        }
        return path.toString();
    }
}
