package tailskid.engine.map;

import java.util.Locale;

/** A side of the map. */
public enum Edge {
    NORTH(Facing.SE),
    EAST(Facing.W),
    SOUTH(Facing.NW),
    WEST(Facing.E);

    private final Facing inward;

    Edge(Facing inward) {
        this.inward = inward;
    }

    /** A facing that leads from this edge into the map. */
    public Facing inward() {
        return inward;
    }

    /** "north", as in a sentence. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
