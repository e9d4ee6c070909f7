package tailskid.store.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.ibm.icu.text.CharsetDetector;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.node.ObjectNode;

/** A file being read: its tree, and the problems found in it so far. */
public final class Document {
    private static final int MOST_PROBLEMS = 100;
    private static final String NOT_TEXT = "\uFFFD";

    private final String file;
    private final boolean shipped;
    private final LenientParser syntax;
    private final List<Problem> problems = new ArrayList<>();
    private final Set<String> faulty = new HashSet<>();
    private final ObjectNode tree;

    public Document(String file, byte[] bytes) {
        this(file, decode(bytes), SizeLimit.of(bytes), false);
    }

    private Document(String file, String text, SizeLimit limit, boolean shipped) {
        this.shipped = shipped;
        this.file = file;
        syntax = new LenientParser(text, limit, this);
        tree = syntax.parse();
    }

    public static Document of(Path file) {
        return new Document(file.toString(), Disk.read(file));
    }

    public static Document shipped(String name) {
        return new Document(name, new String(ShippedData.read(name), UTF_8), SizeLimit.USUAL, true);
    }

    public ObjectNode tree() {
        return tree;
    }

    public Field root() {
        return new Field(this, JsonPointer.empty());
    }

    /** Records a problem, unless the field has one already, which is the likely cause of this one. */
    void reject(JsonPointer field, String cause, String remedy) {
        if (!faulty.contains(field.toString())) {
            reject(field, syntax.lineOf(field), cause, remedy);
        }
    }

    void reject(JsonPointer field, int line, String cause, String remedy) {
        distrust(field);
        problems.add(new Problem(file, line, name(field), cause, remedy));
        if (problems.size() == MOST_PROBLEMS) {
            problems.add(new Problem(file, 0, "", "may have more problems", "Mend these " + MOST_PROBLEMS + " first."));
            throw refusal();
        }
    }

    /** Keeps further checks off a field whose problem is reported somewhere else. */
    void distrust(JsonPointer field) {
        faulty.add(field.toString());
    }

    /** Whether nothing is wrong with a field or with anything in it. */
    boolean isSound(JsonPointer field) {
        String inside = field + "/";
        return faulty.stream().noneMatch(fault -> (fault + "/").startsWith(inside));
    }

    public FileException refusal() {
        return new FileException(problems.stream()
                .sorted(Comparator.comparingInt(problem -> problem.line() == 0 ? Integer.MAX_VALUE : problem.line()))
                .toList());
    }

    /** Left to itself, the detector takes some Western files for Central European ones. */
    @SuppressWarnings("deprecation") // ICU marks the only way to narrow it as internal.
    private static String decode(byte[] bytes) {
        CharsetDetector detector = new CharsetDetector();
        for (String charset : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(charset, charset.startsWith("UTF-") || charset.equals("ISO-8859-1"));
        }
        return requireNonNullElse(detector.getString(bytes, null), NOT_TEXT).replaceFirst("^\uFEFF", "");
    }

    /** Whether it comes with the game. A test has then checked it, and a reader may skip whatever is slow. */
    public boolean isShipped() {
        return shipped;
    }

    private static String name(JsonPointer field) {
        StringBuilder name = new StringBuilder();
        for (JsonPointer rest = field; !rest.matches(); rest = rest.tail()) {
            name.append(
                    rest.mayMatchElement()
                            ? "[" + rest.getMatchingIndex() + "]"
                            : (name.isEmpty() ? "" : ".") + rest.getMatchingProperty());
        }
        return name.toString();
    }
}
