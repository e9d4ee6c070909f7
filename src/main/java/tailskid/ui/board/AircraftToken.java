package tailskid.ui.board;

import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Silhouette;
import tailskid.engine.map.Position;

/**
 * An aircraft on the map.
 *
 * @param id what the effects know it by
 * @param active whether it wears the gold ring
 * @param markStyle the style class of the player's mark on its tag, such as {@code player-1} to {@code player-6}
 * @param mark a letter or two for the player; no mark is drawn if it is empty
 * @param tooltip empty for none
 */
public record AircraftToken(
        String id,
        String name,
        Silhouette silhouette,
        Side side,
        Position position,
        Condition condition,
        boolean active,
        String markStyle,
        String mark,
        String tooltip) {
    /** A damaged aircraft trails smoke, and a wreck lies on the ground with no tag. */
    public enum Condition {
        SOUND,
        DAMAGED,
        WRECK
    }

    /** A token with no player's mark and no tooltip. */
    public AircraftToken(
            String id,
            String name,
            Silhouette silhouette,
            Side side,
            Position position,
            Condition condition,
            boolean active) {
        this(id, name, silhouette, side, position, condition, active, "", "", "");
    }

    AircraftToken with(Position newPosition, Condition newCondition) {
        return new AircraftToken(
                id, name, silhouette, side, newPosition, newCondition, active, markStyle, mark, tooltip);
    }

    boolean flying() {
        return condition != Condition.WRECK;
    }
}
