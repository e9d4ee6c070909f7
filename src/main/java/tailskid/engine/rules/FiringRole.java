package tailskid.engine.rules;

/** The situation in which an aircraft fires, which decides what sighting it needs. */
public enum FiringRole {
    /** After its own move. */
    ATTACK,
    /** At an aircraft that has just moved. */
    DEFENCE,
    /** Under initiative, when all have moved. */
    MELEE,
    /** Under initiative, having begun the turn on an enemy's tail. */
    TAILING;

    /** Whether the shot may be declared as soon as the aircraft has moved, because its targets stay put. */
    public boolean isDeclaredWithTheMove() {
        return this == ATTACK;
    }
}
