package tailskid.engine.game;

import java.util.ArrayList;
import java.util.List;
import tailskid.engine.rules.Roll;

/** Dice that depend only on a seed and on how many have been rolled, so loading or undoing never changes them. */
public record Dice(long seed, int rolled) {

    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    /** A seed for the nth of many independent streams: a game of a batch, or a pilot's random choices. */
    public static long stream(long seed, long nth) {
        return scramble(scramble(seed) + GOLDEN_GAMMA * (nth + 1));
    }

    /** The next dice. Looking does not use them up. */
    public Roll peek(int count) {
        List<Integer> faces = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            faces.add(1 + Math.floorMod(stream(~seed, (long) rolled + i), 6));
        }
        return new Roll(faces);
    }

    Dice after(Roll roll) {
        return roll.faces().isEmpty()
                ? this
                : new Dice(seed, rolled + roll.faces().size());
    }

    /** The SplitMix64 finaliser, spelt out because the JDK does not promise to keep its generators unchanged. */
    private static long scramble(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
