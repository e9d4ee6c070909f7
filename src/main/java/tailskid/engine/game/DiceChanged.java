package tailskid.engine.game;

/** The rest of the game is rolled from another seed. Neither side sees it. */
public record DiceChanged(long seed) implements Event {}
