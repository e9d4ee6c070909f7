package tailskid.engine.rules;

import tailskid.engine.aircraft.Mount;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;

/** The situation in which an aircraft fires, which decides what sighting it needs. */
public enum FiringRole {
    /** After its own move. */
    ATTACK,
    /** At an aircraft that has just moved. */
    DEFENCE,
    /** Under initiative, when all have moved. */
    MELEE,
    /** Under initiative, having begun the turn on an enemy's tail. */
    TAILING,
    /** Under secret orders, when all plots have been flown. */
    PLOTTED;

    /** Whether a hex is in the field of a gun that fires at an aircraft. After a plot, a fixed gun has a cone. */
    public boolean covers(Mount mount, Hex from, Facing facing, Hex target) {
        return (this == PLOTTED && mount == Mount.FIXED)
                ? from.hasInCone(facing, target)
                : mount.covers(from, facing, target);
    }

    /** What a difference in height adds to the range: 1 for each 100 m or part, and after a plot for each full 100 m. */
    public int rangeOfHeight(int metres) {
        return this == PLOTTED ? Math.abs(metres) / 100 : Position.hundreds(metres);
    }

    public int range(Position from, Hex hex, int altitude) {
        return from.hex().distanceTo(hex) + rangeOfHeight(altitude - from.altitude());
    }

    /** Whether the shot may be declared as soon as the aircraft has moved, because its targets stay put. */
    public boolean isDeclaredWithTheMove() {
        return this == ATTACK;
    }
}
