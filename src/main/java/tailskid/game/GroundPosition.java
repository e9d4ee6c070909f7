package tailskid.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tailskid.aircraft.GunType;
import tailskid.aircraft.Side;
import tailskid.map.Hex;

/**
 * A ground position as everybody sees it.
 *
 * @param revealed its gun, once that has fired
 */
public record GroundPosition(Side side, Hex hex, @Nullable GunType revealed) {

    /** The guns that it might hold, for all that the enemy knows. */
    public List<GunType> possibleGuns() {
        return revealed == null ? List.of(GunType.AA, GunType.MG) : List.of(revealed);
    }
}
