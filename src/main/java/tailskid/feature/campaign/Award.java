package tailskid.feature.campaign;

import tailskid.engine.aircraft.Side;

/** Points, and what they are for. A cost is negative. */
public record Award(Side side, int points, String reason) {}
