package tailskid.store.json;

/**
 * One thing wrong with a file.
 *
 * @param line counted from 1, or 0 if the problem is with the whole file
 * @param field such as {@code guns[0].ammo}, or empty
 */
public record Problem(String file, int line, String field, String cause, String remedy) {
    public static Problem of(Object file, String cause, String remedy) {
        return new Problem(file.toString(), 0, "", cause, remedy);
    }

    /** One line, in the form that editors can jump to. */
    @Override
    public String toString() {
        String text = file + (line > 0 ? ":" + line : "") + ": " + (field.isEmpty() ? "" : field + ": ") + cause + ". "
                + remedy;
        // Text quoted from a file must not break the line or send escape codes to a terminal.
        return text.replaceAll("\\p{Cc}", "?");
    }
}
