package tailskid.engine.rules;

import java.util.List;
import tailskid.common.Lists;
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

    Cloud drifted(Facing toward, int distance) {
        return new Cloud(Lists.mapped(hexes, hex -> hex.step(toward, distance)), base, top);
    }
}
