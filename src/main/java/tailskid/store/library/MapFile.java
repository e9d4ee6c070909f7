package tailskid.store.library;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tailskid.engine.map.Board;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Scenery;
import tailskid.engine.map.Trench;
import tailskid.store.json.Field;
import tailskid.store.json.ShippedData;
import tailskid.store.json.Spelling;

/** A map on disk. */
public final class MapFile {
    public static final FileKind<Board> KIND =
            FileKind.standalone("map", MapFile::read).keptIn("assets/maps", UserFolder::maps, Board::id);

    private MapFile() {}

    public static Optional<Board> read(Field map) {
        if (map.document().isShipped()) {
            return map.as(Board.class);
        }
        Field german = map.get("germanTrench");
        Field allied = map.get("alliedTrench");
        Field scenery = map.get("scenery");
        outline(map).ifPresent(board -> {
            Stream.concat(
                            Stream.of(
                                    german,
                                    allied,
                                    scenery.get("river"),
                                    scenery.get("villages"),
                                    scenery.get("bridges")),
                            scenery.get("roads").items().stream())
                    .flatMap(list -> list.items().stream())
                    .forEach(hex -> hexOn(board, hex));
            scenery.get("places").items().forEach(place -> hexOn(board, place.get("hex")));
            checkTrench(german, board);
            checkTrench(allied, board);
        });
        german.as(Trench.class).ifPresent(south -> checkNorthOf(south, allied));
        Field picture = scenery.get("picture").get("file");
        picture.text()
                .filter(name -> !ShippedData.has("assets/maps/" + name))
                .ifPresent(name -> picture.reject(
                        Spelling.quoted(name) + " does not ship with the game",
                        "Leave the picture out, and the map is drawn from its scenery."));
        return map.as(Board.class);
    }

    /** The hex in a field, which is rejected if it is off the map. */
    public static Optional<Hex> hexOn(Board board, Field field) {
        field.as(Hex.class)
                .filter(hex -> !board.contains(hex))
                .ifPresent(hex -> field.reject(
                        hex + " is off the map",
                        "Rows run from A to " + Hex.rowLabel(board.rows() - 1) + ", and numbers from 1 to "
                                + board.columns() + "."));
        return field.as(Hex.class);
    }

    /** A bare board of the right size, against which the rest can be checked. */
    private static Optional<Board> outline(Field map) {
        Trench none = new Trench(List.of());
        Scenery bare = new Scenery(null, List.of(), List.of(), List.of(), List.of(), List.of());
        return map.get("rows")
                .integer()
                .flatMap(rows -> map.get("columns")
                        .integer()
                        .map(columns -> new Board("", "", rows, columns, none, none, bare)));
    }

    private static void checkTrench(Field trench, Board board) {
        List<Hex> hexes = trench.as(Trench.class).map(Trench::hexes).orElse(List.of());
        for (int i = 1; i < hexes.size(); i++) {
            if (hexes.get(i).distanceTo(hexes.get(i - 1)) != 1) {
                trench.get(i)
                        .reject(
                                "the line is broken between " + hexes.get(i - 1) + " and " + hexes.get(i),
                                "List neighbouring hexes, in order.");
            }
        }
        IntSummaryStatistics columns = hexes.stream().mapToInt(Hex::column).summaryStatistics();
        if (!hexes.isEmpty() && (columns.getMin() > 0 || columns.getMax() < board.columns() - 1)) {
            trench.reject("does not cross the whole map", "Run it from hex 1 of a row to hex " + board.columns() + ".");
        }
    }

    private static void checkNorthOf(Trench german, Field allied) {
        allied.as(Trench.class).stream()
                .flatMap(trench -> trench.hexes().stream())
                .filter(hex -> german.hexes().stream()
                        .anyMatch(other -> other.column() == hex.column() && other.row() >= hex.row()))
                .findFirst()
                .ifPresent(hex -> allied.reject(
                        hex + " is not north of the German trench", "Keep the Allied line to the north all the way."));
    }
}
