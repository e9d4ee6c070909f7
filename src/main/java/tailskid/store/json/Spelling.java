package tailskid.store.json;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Matches what people type to the words that are expected. */
public final class Spelling {
    private static final int LONGEST_QUOTE = 40;
    private static final int MOST_LISTED = 16;
    private static final Pattern NOT_A_LETTER = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final Pattern COMPASS = Pattern.compile("(n)orth|(s)outh|(e)ast|(w)est");

    private Spelling() {}

    /** The word that differs only in letter case, in punctuation, or in spelling out a compass point. */
    public static Optional<String> match(String typed, Collection<String> words) {
        if (words.contains(typed)) {
            return Optional.of(typed);
        }
        String wanted = abbreviated(typed);
        return words.stream().filter(word -> abbreviated(word).equals(wanted)).findFirst();
    }

    /** The word that was most likely meant, if any is near. */
    public static Optional<String> nearest(String typed, Collection<String> words) {
        String wanted = folded(typed);
        if (wanted.length() < 3 || wanted.length() > 2 * LONGEST_QUOTE) {
            return Optional.empty();
        }
        return words.stream()
                .filter(word -> slips(wanted, folded(word)) <= (wanted.length() + 1) / 3
                        || folded(word).contains(wanted))
                .min(Comparator.comparingInt(word -> slips(wanted, folded(word))));
    }

    /** A sentence that suggests the nearest word or, failing that, lists them. */
    public static String advice(String typed, Collection<String> words) {
        if (words.isEmpty()) {
            return "There are none to choose from.";
        }
        String some = words.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        return nearest(typed, words)
                .map(word -> "Did you mean " + quoted(word) + "?")
                .orElse("Use one of: " + some + (words.size() > MOST_LISTED ? " and others." : "."));
    }

    /** Cut short, if it would swamp a message. */
    public static String quoted(String text) {
        return '"' + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text) + '"';
    }

    static String folded(String text) {
        // Every key of every file comes through here, and nearly all are plain.
        if (StringUtils.isAsciiPrintable(text) && StringUtils.isAlphanumeric(text)) {
            return text.toLowerCase(Locale.ROOT);
        }
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
        return NOT_A_LETTER.matcher(plain).replaceAll("");
    }

    private static String abbreviated(String text) {
        return COMPASS.matcher(folded(text)).replaceAll("$1$2$3$4");
    }

    /** The edit distance: the fewest letters to add, drop, change or swap with a neighbour. */
    private static int slips(String a, String b) {
        return new DamerauLevenshteinDistance(null).apply(a, b);
    }
}
