package tailskid.engine.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.GunType;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;

/**
 * A ground position as everybody sees it.
 *
 * @param revealed its gun, once that has fired
 * @param firedInTurn the last turn in which it fired, or 0
 */
public record GroundPosition(Side side, Hex hex, @Nullable GunType revealed, int firedInTurn) {

    /** The guns that it might hold, for all that the enemy knows. */
    public List<GunType> possibleGuns() {
        return revealed == null ? List.of(GunType.AA, GunType.MG) : List.of(revealed);
    }
}
