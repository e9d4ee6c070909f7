package tailskid.feature.quick;

import java.util.function.LongSupplier;
import tailskid.common.Ruling;

/** Seeds as people read them out and type them in. */
public final class Seeds {

    private static final int SIX_DIGITS = 900_000;
    private static final long SMALLEST = 100_000;
    private static final long EIGHTEEN_DIGITS = 1_000_000_000_000_000_000L;

    private Seeds() {}

    /** The seed that was typed or, if none was, a fresh one. */
    public static Ruling<Long> read(String typed, LongSupplier fresh) {
        String digits = typed.replaceAll("[\\h,]", "");
        if (digits.isEmpty()) {
            return Ruling.allow(fresh.getAsLong());
        }
        return digits.matches("[0-9]{1,18}")
                ? Ruling.allow(Long.parseLong(digits))
                : Ruling.refuse("A seed is a whole number of up to 18 digits. Leave it empty for a fresh one.");
    }

    /** As long as can be typed, so that nobody can work out the computer's plots by trying seeds against the dice. */
    public static long unguessable(long seed) {
        return Math.floorMod(seed, EIGHTEEN_DIGITS);
    }

    /** Short enough to pass on. */
    public static long shortened(long seed) {
        return SMALLEST + Math.floorMod(seed, SIX_DIGITS);
    }
}
