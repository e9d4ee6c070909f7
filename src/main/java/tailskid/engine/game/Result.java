package tailskid.engine.game;

import tailskid.engine.scenario.Winner;

/** Who won, and by which condition. */
public record Result(Winner winner, String reason) {}
