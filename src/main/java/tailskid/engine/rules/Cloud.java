package tailskid.engine.rules;

import java.util.List;
import tailskid.common.Lists;
import tailskid.engine.map.Board;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;

/** A patch of hexes, filled from its base to its top, both included. */
public record Cloud(List<Hex> hexes, int base, int top) {
    public Cloud {
        hexes = List.copyOf(hexes);
    }

    public boolean contains(Hex hex, int altitude) {
        return altitude >= base && altitude <= top && hexes.contains(hex);
    }

    /** Whatever blows off the map is gone. */
    Cloud drifted(Facing toward, int distance, Board board) {
        List<Hex> moved = Lists.mapped(hexes, hex -> hex.step(toward, distance));
        return new Cloud(Lists.filtered(moved, board::contains), base, top);
    }
}
