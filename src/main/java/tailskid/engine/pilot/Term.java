package tailskid.engine.pilot;

/** One thing that a pilot weighs in a move. All are in the same unit: 1 is the loss of an aircraft that matters. */
enum Term {
    /** The expected damage of its own shots, less what they cost in ammunition and jams. */
    SHOT,
    /** The expected damage from shots that come straight back. */
    RETURN_FIRE,
    /** The expected damage from the best shot that each enemy could reach with its next move. */
    REPLY,
    /** The expected damage from ground guns, known and suspected. */
    FLAK,
    /** Fireballs, overdives and the edge of the map; and what leaving or landing would settle. */
    HAZARD,
    /** Photographs, bombs, strafing and spotting. */
    WORK,
    /** Under initiative, being on a tail and not having an enemy on one's own. */
    TAIL,
    /** How far the ending is from where the aircraft wants to be. */
    COURSE;

    static final int COUNT = values().length;
}
