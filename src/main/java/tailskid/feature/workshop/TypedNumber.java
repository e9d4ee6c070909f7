package tailskid.feature.workshop;

import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Numbers as people type them. */
public final class TypedNumber {
    private static final Pattern DECIMAL = Pattern.compile("\\d{1,5}([.,]\\d*)?|[.,]\\d+");
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d?[.,\\h]\\d{3}");

    private TypedNumber() {}

    /** With a decimal point or a decimal comma, and with or without its unit. */
    public static OptionalDouble decimal(String text, String unit) {
        String digits = bare(text, unit);
        return DECIMAL.matcher(digits).matches()
                ? OptionalDouble.of(Double.parseDouble(digits.replace(',', '.')))
                : OptionalDouble.empty();
    }

    /** The same for a whole number, in which "5,800" and "5.800" can only mean thousands. */
    public static OptionalDouble whole(String text, String unit) {
        String digits = bare(text, unit);
        return decimal(GROUPED.matcher(digits).matches() ? digits.replaceAll("\\D", "") : digits, "").stream()
                .filter(value -> value == Math.rint(value))
                .findFirst();
    }

    private static String bare(String text, String unit) {
        String words = text.strip();
        return words.endsWith(unit)
                ? words.substring(0, words.length() - unit.length()).strip()
                : words;
    }
}
