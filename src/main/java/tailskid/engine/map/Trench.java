package tailskid.engine.map;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An unbroken trench line from the west edge to the east. */
public final class Trench {

    private final List<Hex> hexes;
    private final Set<Hex> lookup;
    private final Map<Integer, IntSummaryStatistics> rowsByColumn;

    public Trench(List<Hex> hexes) {
        this.hexes = List.copyOf(hexes);
        this.lookup = Set.copyOf(hexes);
        this.rowsByColumn =
                hexes.stream().collect(Collectors.groupingBy(Hex::column, Collectors.summarizingInt(Hex::row)));
    }

    public List<Hex> hexes() {
        return hexes;
    }

    public boolean contains(Hex hex) {
        return lookup.contains(hex);
    }

    boolean runsNorthOf(Hex hex) {
        IntSummaryStatistics rows = rowsByColumn.get(hex.column());
        return rows != null && hex.row() < rows.getMin();
    }

    boolean runsSouthOf(Hex hex) {
        IntSummaryStatistics rows = rowsByColumn.get(hex.column());
        return rows != null && hex.row() > rows.getMax();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Trench trench && hexes.equals(trench.hexes);
    }

    @Override
    public int hashCode() {
        return hexes.hashCode();
    }

    @Override
    public String toString() {
        return hexes.toString();
    }
}
