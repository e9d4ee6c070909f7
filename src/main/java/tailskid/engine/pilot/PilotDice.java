package tailskid.engine.pilot;

import java.util.List;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Dice;

/** A pilot's random numbers, which are independent of the game's dice. */
final class PilotDice {
    private final long seed;
    private long drawn;

    PilotDice(long seed) {
        this.seed = seed;
    }

    /** The same for the same moment of a game, however often and in whatever order it is asked for. */
    static PilotDice at(Battle battle, String who, long seed) {
        return new PilotDice(Dice.stream(Dice.stream(seed, battle.segment().number()), who.hashCode()));
    }

    /** From 0 up to 1. */
    double fraction() {
        return (Dice.stream(seed, drawn++) >>> 11) * 0x1p-53;
    }

    int below(int bound) {
        return (int) (fraction() * bound);
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }
}
