package tailskid.ui.board;

import java.util.List;
import tailskid.engine.map.Hex;
import tailskid.session.Livery;

/** The hexes that an aircraft flew through, oldest first. */
public record Trail(Livery livery, List<Hex> hexes) {
    public Trail {
        hexes = List.copyOf(hexes);
    }
}
