package tailskid.engine.game;

import tailskid.engine.rules.Roll;

/**
 * Something that happened. Events alone change a game, and each carries its outcome, so that a saved game comes out
 * the same after a rule is corrected.
 */
public sealed interface Event permits PublicEvent, SecretEvent, DiceChanged {

    /** The dice that it took. */
    default Roll roll() {
        return Roll.NONE;
    }
}
