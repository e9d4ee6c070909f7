package tailskid.ui.board;

import java.util.List;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;

/** The hexes that an aircraft flew through, oldest first. */
public record Trail(Side side, List<Hex> hexes) {
    public Trail {
        hexes = List.copyOf(hexes);
    }
}
