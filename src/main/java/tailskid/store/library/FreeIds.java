package tailskid.store.library;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes up ids and file names that nothing else has. */
public final class FreeIds {
    private static final int LONGEST_STEM = 48;
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)[0-9]");

    private FreeIds() {}

    /** An id for any name, and a safe file name on any system. The noun stands in for an empty or reserved one. */
    public static String fromName(String name, String noun) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\p{M}'’]", "")
                .replaceAll("[^a-z0-9]+", "-");
        String stem = plain.substring(0, Math.min(plain.length(), LONGEST_STEM)).replaceAll("^-|-$", "");
        if (stem.isEmpty()) {
            return noun;
        }
        return WINDOWS_DEVICE.matcher(stem).matches() ? stem + "-" + noun : stem;
    }

    /** The word itself if it is free, and otherwise with the lowest number from 2 that is. */
    public static String unused(String wanted, String joint, Predicate<String> taken) {
        return taken.test(wanted) ? numbered(wanted + joint, 2, taken) : wanted;
    }

    public static String numbered(String stem, int first, Predicate<String> taken) {
        return IntStream.iterate(first, number -> number + 1)
                .mapToObj(number -> stem + number)
                .filter(taken.negate())
                .findFirst()
                .orElseThrow();
    }

    /**
     * A free file name for an id. The obvious one may hold something else, or something broken that its owner means to
     * mend.
     */
    public static Path file(Path folder, String id) {
        Predicate<String> taken = name -> WINDOWS_DEVICE.matcher(name).matches()
                || Files.exists(folder.resolve(name + ".json"), LinkOption.NOFOLLOW_LINKS);
        return folder.resolve(unused(id, "-", taken) + ".json");
    }
}
