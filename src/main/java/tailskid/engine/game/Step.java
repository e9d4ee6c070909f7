package tailskid.engine.game;

/** A step of a segment. Under initiative a turn is one segment, which has arrivals and no defence. */
public enum Step {
    SET_UP,
    ARRIVE,
    MOVE,
    ATTACK,
    DEFEND
}
