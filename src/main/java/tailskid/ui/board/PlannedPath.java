package tailskid.ui.board;

import java.util.List;
import java.util.Set;
import tailskid.map.Hex;

/** The hexes of a planned move, starting with the aircraft's own, and those of them that are flown in a dive. */
public record PlannedPath(List<Hex> hexes, Set<Hex> dives) {
    public static final PlannedPath NONE = new PlannedPath(List.of(), Set.of());

    public PlannedPath {
        hexes = List.copyOf(hexes);
        dives = Set.copyOf(dives);
    }
}
