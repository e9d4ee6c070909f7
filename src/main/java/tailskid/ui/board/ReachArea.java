package tailskid.ui.board;

import java.util.Set;
import tailskid.engine.map.Hex;

/** The hexes where a move can end, and those of them where it can end steady. */
public record ReachArea(Set<Hex> hexes, Set<Hex> steady) {
    public static final ReachArea NONE = new ReachArea(Set.of(), Set.of());

    public ReachArea {
        hexes = Set.copyOf(hexes);
        steady = Set.copyOf(steady);
    }
}
