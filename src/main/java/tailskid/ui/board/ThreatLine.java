package tailskid.ui.board;

import tailskid.engine.map.Hex;

/** A gun that can fire from one hex at another. */
public record ThreatLine(Hex from, Hex to) {}
