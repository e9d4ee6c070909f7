package tailskid.store.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Optional;

/** Turns bytes into text, whichever editor saved them. */
final class Encoding {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private Encoding() {}

    static String decode(byte[] bytes) {
        String text = wide(bytes).map(charset -> new String(bytes, charset)).orElseGet(() -> narrow(bytes));
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    /** JSON starts with a mark or with ASCII, so the first bytes give a wide encoding away. */
    private static Optional<Charset> wide(byte[] bytes) {
        if (bytes.length < 2) {
            return Optional.empty();
        }
        if (bytes[0] == 0 || (bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)) {
            return Optional.of(Charset.forName(bytes[1] == 0 ? "UTF-32BE" : "UTF-16BE"));
        }
        if (bytes[1] == 0 || (bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)) {
            return Optional.of(Charset.forName(bytes.length > 3 && bytes[2] == 0 ? "UTF-32LE" : "UTF-16LE"));
        }
        return Optional.empty();
    }

    private static String narrow(byte[] bytes) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            boolean marked = bytes[0] == (byte) 0xEF;
            return new String(bytes, marked ? UTF_8 : Charset.forName("windows-1252"));
        }
    }
}
