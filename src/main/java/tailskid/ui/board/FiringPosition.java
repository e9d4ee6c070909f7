package tailskid.ui.board;

import tailskid.engine.map.Hex;

/** A hex that gives a shot, with a short text. The gold is deeper as the strength goes from 0 to 1. */
public record FiringPosition(Hex hex, String text, double strength) {}
