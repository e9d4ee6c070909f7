package tailskid.game;

import tailskid.game.scenario.Winner;

/** Who won, and by which condition. */
public record Result(Winner winner, String reason) {}
