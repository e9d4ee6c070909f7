package tailskid.ui.board;

import tailskid.engine.map.Hex;

/** A shot that has been fired, with what came of it in a word or two. */
public record ShotArrow(Hex from, Hex to, String outcome, boolean hit) {}
