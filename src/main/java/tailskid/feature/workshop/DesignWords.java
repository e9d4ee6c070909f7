package tailskid.feature.workshop;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Formatter;
import java.util.Locale;

/** Numbers in sentences, the same in every locale. */
final class DesignWords {
    private DesignWords() {}

    static String format(String pattern, Object... values) {
        return new Formatter(Locale.ROOT).format(pattern, values).toString();
    }

    /** With up to two decimals, and no needless ones. */
    static String number(double value) {
        return new DecimalFormat("#,##0.##", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(value);
    }
}
