package tailskid.engine.map;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A map: its size, the two trench lines that divide its ground, and its scenery. */
public record Board(
        String id, String name, int rows, int columns, Trench germanTrench, Trench alliedTrench, Scenery scenery) {

    public boolean contains(Hex hex) {
        return hex.row() >= 0 && hex.row() < rows && hex.column() >= 0 && hex.column() < columns;
    }

    public Ground groundAt(Hex hex) {
        if (germanTrench.runsNorthOf(hex)) {
            return Ground.GERMAN;
        }
        return alliedTrench.runsSouthOf(hex) ? Ground.ALLIED : Ground.NO_MANS_LAND;
    }

    /** The edge crossed by stepping into a hex just off the map. In a corner, north and south come first. */
    public Edge edgeCrossedInto(Hex offMap) {
        if (offMap.row() < 0) {
            return Edge.SOUTH;
        }
        if (offMap.row() >= rows) {
            return Edge.NORTH;
        }
        return offMap.column() < 0 ? Edge.WEST : Edge.EAST;
    }

    /** Rows or columns between a hex and an edge: 0 on the edge itself. */
    public int distanceTo(Edge edge, Hex hex) {
        return switch (edge) {
            case NORTH -> rows - 1 - hex.row();
            case SOUTH -> hex.row();
            case EAST -> columns - 1 - hex.column();
            case WEST -> hex.column();
        };
    }

    public int distanceToNearestEdge(Hex hex) {
        return Math.min(
                Math.min(distanceTo(Edge.NORTH, hex), distanceTo(Edge.SOUTH, hex)),
                Math.min(distanceTo(Edge.EAST, hex), distanceTo(Edge.WEST, hex)));
    }

    /** Of two that are equally near, north and south come first. */
    public Edge nearestEdge(Hex hex) {
        return Collections.min(
                List.of(Edge.NORTH, Edge.SOUTH, Edge.EAST, Edge.WEST),
                Comparator.comparingInt(edge -> distanceTo(edge, hex)));
    }

    /** The hexes along an edge, from the west or from the south. */
    public List<Hex> along(Edge edge) {
        return switch (edge) {
            case NORTH -> row(rows - 1);
            case SOUTH -> row(0);
            case EAST -> column(columns - 1);
            case WEST -> column(0);
        };
    }

    public List<Hex> hexes() {
        return IntStream.range(0, rows)
                .mapToObj(this::row)
                .flatMap(List::stream)
                .toList();
    }

    private List<Hex> row(int row) {
        return IntStream.range(0, columns)
                .mapToObj(column -> Hex.at(row, column))
                .toList();
    }

    private List<Hex> column(int column) {
        return IntStream.range(0, rows).mapToObj(row -> Hex.at(row, column)).toList();
    }
}
