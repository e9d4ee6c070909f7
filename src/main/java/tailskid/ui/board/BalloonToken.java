package tailskid.ui.board;

import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Balloon;

/** A balloon on the map. An empty tooltip shows none. */
public record BalloonToken(Side side, Hex hex, int altitude, Wear wear, String tooltip) {
    String id() {
        return Balloon.idAt(hex);
    }
}
