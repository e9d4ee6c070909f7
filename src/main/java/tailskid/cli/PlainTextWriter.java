package tailskid.cli;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Spells out control codes as JSON does, so that text from a file can never steer a terminal. */
final class PlainTextWriter extends Writer {
    private final Writer out;

    PlainTextWriter(Writer out) {
        this.out = out;
    }

    /** For text that must stay on its line. */
    static String oneLine(@Nullable Object text) {
        return String.valueOf(text).replaceAll("\\p{Cc}+", " ");
    }

    @Override
    public void write(char[] text, int offset, int length) throws IOException {
        int plainFrom = offset;
        for (int at = offset; at < offset + length; at++) {
            char letter = text[at];
            if (Character.isISOControl(letter) && letter != '\n' && letter != '\r' && letter != '\t') {
                out.write(text, plainFrom, at - plainFrom);
                out.write(String.format(Locale.ROOT, "\\u%04x", (int) letter));
                plainFrom = at + 1;
            }
        }
        out.write(text, plainFrom, offset + length - plainFrom);
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
