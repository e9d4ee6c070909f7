package tailskid.engine.pilot;

import java.util.List;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;

/** Where a shot comes from, as its target sees it. */
enum Aspect {
    AHEAD(0),
    FRONT_RIGHT(1),
    REAR_RIGHT(2),
    ASTERN(3),
    REAR_LEFT(4),
    FRONT_LEFT(5),
    /** Only an observer's gun fires along no row. */
    BETWEEN_ROWS(FiringArcs.OFF_THE_ROWS);

    static final List<Aspect> ALL = List.of(values());

    private final int hexsides;

    Aspect(int hexsides) {
        this.hexsides = hexsides;
    }

    /** Clockwise from the target's nose, 0 to 5; and 6 between the rows. */
    int hexsides() {
        return hexsides;
    }

    boolean isDeflected() {
        return this != AHEAD && this != ASTERN;
    }

    /** Whether the target's gun on a mount covers this aspect. */
    boolean isCoveredBy(Mount mount) {
        return this != BETWEEN_ROWS && mount.covers(Hex.ORIGIN, Facing.E, Hex.ORIGIN.step(Facing.fromEast(hexsides)));
    }
}
