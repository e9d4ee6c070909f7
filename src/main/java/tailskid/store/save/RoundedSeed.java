package tailskid.store.save;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tailskid.engine.game.Dice;
import tailskid.engine.game.GameRecord;
import tailskid.store.json.Field;
import tailskid.store.json.Json;

/** Spots a save whose seed was a bare number, and has been through a tool that holds numbers as doubles. */
final class RoundedSeed {
    /** Rounding a long to a double, and that to its shortest decimal, moves it by no more than this. */
    private static final int DRIFT = 1024;

    /** Seventeen are enough, but some tools print one more. */
    private static final int DIGITS_OF_A_DOUBLE = 18;

    private RoundedSeed() {}

    /** Rejects the seed of a record that does not verify, if rounding explains that. Answers whether it does. */
    static boolean reject(Field field, GameRecord record) {
        long seed = record.seed();
        List<Integer> faces = record.events().stream()
                .flatMap(event -> event.roll().faces().stream())
                .toList();
        if (!looksRounded(seed) || rolls(seed, faces)) {
            return false;
        }
        long[] fitting = LongStream.rangeClosed(-DRIFT, DRIFT)
                .map(drift -> seed + drift)
                .filter(it -> rolls(it, faces))
                .toArray();
        if (fitting.length > 0) {
            field.reject(
                    seed + " has been rounded, by a tool that cannot hold so long a number",
                    fitting.length == 1
                            ? "The dice show that it was \"" + fitting[0] + "\": put that back, in its quotes."
                            : "Restore it from the original file, and put it in quotes.");
        }
        return fitting.length > 0;
    }

    private static boolean looksRounded(long seed) {
        BigDecimal digits = BigDecimal.valueOf(seed);
        return !Json.survivesADouble(seed)
                && (digits.stripTrailingZeros().precision() <= DIGITS_OF_A_DOUBLE
                        || digits.compareTo(new BigDecimal(digits.doubleValue())) == 0);
    }

    private static boolean rolls(long seed, List<Integer> faces) {
        return IntStream.range(0, faces.size())
                .allMatch(nth -> new Dice(seed, nth).peek(1).total() == faces.get(nth));
    }
}
