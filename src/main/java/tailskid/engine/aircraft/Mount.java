package tailskid.engine.aircraft;

import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;

/** Where a gun is mounted, which sets its field of fire and who fires it. */
public enum Mount {
    FIXED,
    REAR,
    NOSE;

    /** Whether a hex is in the shape of the field of fire, whatever the range and altitude. */
    public boolean covers(Hex from, Facing facing, Hex target) {
        return switch (this) {
            case FIXED -> from.hasInRow(facing, target);
            case NOSE -> from.hasInWedge(facing, target);
            case REAR -> from.hasInWedge(facing.opposite(), target);
        };
    }
}
