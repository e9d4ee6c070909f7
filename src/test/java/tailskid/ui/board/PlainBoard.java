package tailskid.ui.board;

import java.util.List;
import java.util.stream.IntStream;
import tailskid.engine.map.Board;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Scenery;
import tailskid.engine.map.Trench;

/** A map of the standard size with no picture. */
final class PlainBoard {
    static final Board BOARD = new Board(
            "plain",
            "Plain",
            41,
            48,
            trench(18),
            trench(22),
            new Scenery(null, List.of(), List.of(), List.of(), List.of(), List.of()));

    private PlainBoard() {}

    private static Trench trench(int row) {
        return new Trench(
                IntStream.range(0, 48).mapToObj(column -> Hex.at(row, column)).toList());
    }
}
