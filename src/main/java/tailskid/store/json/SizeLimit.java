package tailskid.store.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Pattern;

/** How much of a file is read before it is refused. Files that people write are small; the game's own saves need not be. */
enum SizeLimit {
    USUAL(8, 600_000),

    /** Over twice what the largest scenario could write: 48 aircraft and 200 ground guns, all firing for 100 turns. */
    SAVE(96, 20_000_000);

    /** How far into a file the mark of a save is looked for. */
    static final int HEAD_BYTES = 4096;

    /** Format 1 has no kind, but starts with one of these keys. */
    private static final Pattern SAVE_MARK = Pattern.compile("\"(kind\"\\s*:\\s*\"(campaign-)?save|record|theatre)\"");

    private final int megabytes;
    private final int tokens;

    SizeLimit(int megabytes, int tokens) {
        this.megabytes = megabytes;
        this.tokens = tokens;
    }

    /** The limit for a file that starts with these bytes. */
    static SizeLimit of(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, HEAD_BYTES), UTF_8);
        return SAVE_MARK.matcher(head).find() ? SAVE : USUAL;
    }

    int megabytes() {
        return megabytes;
    }

    int bytes() {
        return megabytes << 20;
    }

    /** Keys, values and brackets. */
    int tokens() {
        return tokens;
    }
}
