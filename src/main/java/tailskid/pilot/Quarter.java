package tailskid.pilot;

import java.util.List;
import tailskid.aircraft.Mount;
import tailskid.map.Facing;
import tailskid.map.Hex;

/** Where a shot comes from, as its target sees it. */
enum Quarter {
    AHEAD(0, "head-on"),
    FRONT_RIGHT(1, "from the front right"),
    REAR_RIGHT(2, "from the rear right"),
    ASTERN(3, "from dead astern"),
    REAR_LEFT(4, "from the rear left"),
    FRONT_LEFT(5, "from the front left"),
    /** Only an observer's gun fires along no row. */
    BETWEEN_ROWS(Arcs.OFF_THE_ROWS, "from the side");

    static final List<Quarter> ALL = List.of(values());

    private final int hexsides;
    private final String words;

    Quarter(int hexsides, String words) {
        this.hexsides = hexsides;
        this.words = words;
    }

    /** Clockwise from the target's nose, 0 to 5; and 6 between the rows. */
    int hexsides() {
        return hexsides;
    }

    String words() {
        return words;
    }

    boolean isDeflected() {
        return this != AHEAD && this != ASTERN;
    }

    /** Whether the target's gun on a mount covers this quarter. */
    boolean isCoveredBy(Mount mount) {
        return this != BETWEEN_ROWS && mount.covers(Hex.ORIGIN, Facing.E, Hex.ORIGIN.step(Facing.fromEast(hexsides)));
    }
}
