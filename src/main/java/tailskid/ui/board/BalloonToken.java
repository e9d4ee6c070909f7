package tailskid.ui.board;

import tailskid.aircraft.Side;
import tailskid.map.Hex;

/** A balloon on the map. An empty tooltip shows none. */
public record BalloonToken(String name, Side side, Hex hex, int altitude, String tooltip) {}
