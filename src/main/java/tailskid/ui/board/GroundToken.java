package tailskid.ui.board;

import tailskid.engine.map.Hex;
import tailskid.ui.kit.art.GroundMarker;

/** A ground position on the map. An empty tooltip shows none. */
public record GroundToken(Hex hex, GroundMarker marker, String tooltip) {}
