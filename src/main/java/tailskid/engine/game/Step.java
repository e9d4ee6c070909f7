package tailskid.engine.game;

/** A step of a segment. The {@link TurnOrder} says which of them a segment has. */
public enum Step {
    SET_UP,
    ARRIVE,
    /** Under secret orders: plots are locked wave by wave, and then flown together. */
    PLOT,
    MOVE,
    ATTACK,
    DEFEND
}
