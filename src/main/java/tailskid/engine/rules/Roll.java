package tailskid.engine.rules;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** The faces of one or two dice, as they fell. */
public record Roll(List<Integer> faces) {

    public static final Roll NONE = new Roll(List.of());

    public Roll {
        faces = List.copyOf(faces);
    }

    public static Roll of(Integer... faces) {
        return new Roll(List.of(faces));
    }

    /** The chance that one die shows this face or less. */
    public static double chanceOfAtMost(int face) {
        return Math.max(0, Math.min(6, face)) / 6.0;
    }

    /** In how many of their 36 ways two dice give a total. */
    public static int waysToRoll(int total) {
        return 6 - Math.abs(total - 7);
    }

    public static double chanceOnTwoDice(IntPredicate success) {
        return meanOnTwoDice(total -> success.test(total) ? 1 : 0);
    }

    public static double meanOnTwoDice(IntUnaryOperator value) {
        int sum = 0;
        for (int total = 2; total <= 12; total++) {
            sum += waysToRoll(total) * value.applyAsInt(total);
        }
        return sum / 36.0;
    }

    public int total() {
        return faces.stream().mapToInt(Integer::intValue).sum();
    }
}
