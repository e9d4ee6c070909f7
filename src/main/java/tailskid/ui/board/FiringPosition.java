package tailskid.ui.board;

import tailskid.engine.map.Hex;

/**
 * A hex that the aids point out.
 *
 * @param number its place in the list beside the map, or 0 if it is not listed
 * @param shot false for a place that is only safe or well placed
 */
public record FiringPosition(Hex hex, int number, String text, boolean shot) {}
