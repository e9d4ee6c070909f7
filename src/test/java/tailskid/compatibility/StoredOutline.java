package tailskid.compatibility;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The keys and words of files as one source describes them, gathered under the place that holds them. */
final class StoredOutline {

    private final Map<String, Set<String>> lines = new HashMap<>();

    static String top(String kind) {
        return kind + ":";
    }

    /** Adds a key, and gives its own place. */
    String key(String place, String key) {
        String line = place + (place.endsWith(":") ? " " : ".") + key;
        add(place, line);
        return line;
    }

    /** Adds a member of a tagged family, and gives its own place. */
    String tag(String place, String tag) {
        String line = place + (place.endsWith(":") ? " <" : "<") + tag + ">";
        add(place, line);
        return line;
    }

    void word(String place, String word) {
        add(place, place + " = " + word);
    }

    /** Says that a place holds a part which is listed on its own. */
    void part(String place, String kind) {
        add(place, place + " -> " + kind);
    }

    /**
     * The lines of both. Where both describe a place, a line that one of them lacks is marked, so that neither can
     * hide a loss from the other.
     */
    static Set<String> merged(StoredOutline records, StoredOutline schemas) {
        Set<String> all = records.against(schemas, " (not in the schema)");
        all.addAll(schemas.against(records, " (only in the schema)"));
        return all;
    }

    private Set<String> against(StoredOutline other, String mark) {
        Set<String> marked = new TreeSet<>();
        lines.forEach((place, own) -> {
            Set<String> theirs = other.lines.getOrDefault(place, own);
            own.forEach(line -> marked.add(theirs.contains(line) ? line : line + mark));
        });
        return marked;
    }

    private void add(String place, String line) {
        lines.computeIfAbsent(place, unused -> new HashSet<>()).add(line);
    }
}
