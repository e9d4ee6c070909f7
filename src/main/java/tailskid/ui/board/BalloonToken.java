package tailskid.ui.board;

import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;

/** A balloon on the map. An empty tooltip shows none. */
public record BalloonToken(String name, Side side, Hex hex, int altitude, String tooltip) {}
