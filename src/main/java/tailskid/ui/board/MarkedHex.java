package tailskid.ui.board;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import tailskid.engine.map.Hex;

/**
 * A tinted hex with a short text, which may be empty. {@code board.css} knows the style classes {@code entry},
 * {@code site}, {@code gun-reach}, {@code hazard}, {@code objective} and {@code done}.
 */
public record MarkedHex(Hex hex, String styleClass, String text) {
    /** Whether it is part of a mission's target, which nothing may hide. */
    boolean isTarget() {
        return Set.of("objective", "trench", "done").contains(styleClass);
    }

    /** The same tint, with no text, on each of some hexes. */
    public static List<MarkedHex> all(Collection<Hex> hexes, String styleClass) {
        return hexes.stream().map(hex -> new MarkedHex(hex, styleClass, "")).toList();
    }
}
