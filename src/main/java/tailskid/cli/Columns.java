package tailskid.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Help.Ansi;

/** Text in columns as wide as their widest cells. */
final class Columns {

    private static final int FIRST_WIDE_LETTER = 0x1100;

    private final List<List<String>> rows = new ArrayList<>();

    Columns row(Object... cells) {
        rows.add(Stream.of(cells).map(String::valueOf).toList());
        return this;
    }

    void print(PrintWriter out) {
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.size(); i++) {
                line.append(row.get(i)).append(" ".repeat(width(i) - cells(row.get(i)) + 2));
            }
            out.println(line.toString().stripTrailing());
        }
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    static String decimal(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }

    private int width(int column) {
        return rows.stream()
                .filter(row -> column < row.size())
                .mapToInt(row -> cells(row.get(column)))
                .max()
                .orElse(0);
    }

    /** How many columns of a terminal some text takes. */
    private static int cells(String text) {
        return text.codePoints().map(Columns::cells).sum();
    }

    private static int cells(int letter) {
        int type = Character.getType(letter);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK || type == Character.FORMAT) {
            return 0;
        }
        return letter < FIRST_WIDE_LETTER
                ? 1
                : Ansi.OFF.text(Character.toString(letter)).getCJKAdjustedLength();
    }
}
