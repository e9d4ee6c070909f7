package tailskid.store.json;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The layout of one kind of file, as its schema in {@code assets/schemas} gives it. */
public record FileFormat(String kind) {
    private static final String FORMAT = "format";
    private static final String KIND = "kind";
    private static final String SCHEMA_SUFFIX = ".schema.json";

    /** A lazy holder: the schemas are not listed for a file that names the expected kind. */
    private static final class Known {
        static final List<FileFormat> ALL = ShippedData.list(SchemaCheck.FOLDER).stream()
                .map(name -> name.substring(name.lastIndexOf('/') + 1).replace(SCHEMA_SUFFIX, ""))
                .map(FileFormat::new)
                .filter(format -> format.schema().keys().contains(KIND))
                .toList();
    }

    /** The kind that a document names or, if it names none, the one that knows more of its keys than any other. */
    public static Optional<FileFormat> of(Document document) {
        return Known.ALL.stream()
                .filter(format -> format.isNamedBy(document))
                .findFirst()
                .or(() -> guess(document));
    }

    /** The same, or an exception if the document is like no kind in particular. */
    public static FileFormat require(Document document) {
        return of(document).orElseThrow(() -> {
            String nouns = Known.ALL.stream().map(FileFormat::noun).collect(Collectors.joining(", "));
            document.root().reject("is none of these: " + nouns, "Start from a copy of a file that works.");
            return document.refusal();
        });
    }

    /** The newest format that can be read, and the one that is written. */
    public int version() {
        return schema().property(FORMAT).get("maximum").asInt();
    }

    /** Such as "an aircraft". */
    public String noun() {
        return schema().property(KIND).get("title").asString();
    }

    public SchemaPart schema() {
        return SchemaPart.of(kind + SCHEMA_SUFFIX);
    }

    public boolean fits(Document document) {
        return isNamedBy(document) || of(document).filter(this::equals).isPresent();
    }

    /**
     * The value in a document, or an exception with all its problems.
     *
     * @param reader checks what a schema cannot, and gives the value unless it has found a problem
     */
    public <T> T read(Document document, Function<Field, Optional<T>> reader) {
        refuseOtherKinds(document);
        normalise(document);
        SchemaCheck.check(document, schema());
        return value(document, reader);
    }

    /** Skips validation, to speed up starting. A test validates the shipped files instead. */
    public <T> T readShipped(String name, Function<Field, Optional<T>> reader) {
        Document document = Document.shipped(name);
        normalise(document);
        return value(document, reader);
    }

    /** The text of a file for a value, with lines broken down to a depth. */
    public String text(Object value, int depth) {
        return Json.write(content(value), depth);
    }

    /** A value with its format and kind keys, for {@link Json} to write without building a tree. */
    public Object content(Object value) {
        return value instanceof ObjectNode tree
                ? Json.MAPPER
                        .createObjectNode()
                        .put(FORMAT, version())
                        .put(KIND, kind)
                        .setAll(tree)
                : new Headed(version(), kind, value);
    }

    private record Headed(
            int format, String kind, @JsonUnwrapped Object value) {}

    private void normalise(Document document) {
        Field field = document.root().get(FORMAT);
        Optional<JsonNode> given =
                member(document, FORMAT).map(it -> Normaliser.tidy(it, schema().property(FORMAT), field));
        // Whatever else looks wrong in a newer file may be right.
        if (given.filter(it -> it.isNumber() && it.asDouble() >= version() + 1).isPresent()) {
            field.reject(
                    "is " + given.get() + ", but this version of Tailskid reads format " + version(),
                    "Get a newer Tailskid.");
            throw document.refusal();
        }
        Normaliser.tidy(document.tree(), schema(), document.root());
        if (given.isEmpty()) {
            field.reject("is missing", "Add \"format\": " + version() + " at the top.");
        }
    }

    private <T> T value(Document document, Function<Field, Optional<T>> reader) {
        Migrations.apply(kind, document.root().get(FORMAT).integer().orElse(1), document.tree());
        for (String key : List.of(FORMAT, "$schema")) {
            document.tree().findParents(key).forEach(parent -> ((ObjectNode) parent).remove(key));
        }
        return reader.apply(document.root())
                .filter(it -> document.root().isSound())
                .orElseThrow(document::refusal);
    }

    private void refuseOtherKinds(Document document) {
        if (!fits(document)) {
            of(document).ifPresent(other -> {
                document.root()
                        .reject("is " + other.noun() + ", not " + noun(), "Choose a file that holds " + noun() + ".");
                throw document.refusal();
            });
        }
    }

    private boolean isNamedBy(Document document) {
        return member(document, KIND)
                .filter(JsonNode::isString)
                .flatMap(word -> Spelling.match(word.asString(), List.of(kind)))
                .isPresent();
    }

    private static Optional<FileFormat> guess(Document document) {
        long most = Known.ALL.stream()
                .mapToLong(format -> format.keysKnownIn(document))
                .max()
                .orElseThrow();
        List<FileFormat> best = Known.ALL.stream()
                .filter(format -> format.keysKnownIn(document) == most)
                .toList();
        return best.size() == 1 ? Optional.of(best.get(0)) : Optional.empty();
    }

    private long keysKnownIn(Document document) {
        Set<String> known = schema().keys().stream().map(Spelling::folded).collect(Collectors.toSet());
        return document.tree().propertyNames().stream()
                .map(Spelling::folded)
                .filter(known::contains)
                .count();
    }

    /** A top-level value, however its key is spelt. */
    private static Optional<JsonNode> member(Document document, String key) {
        return document.tree()
                .propertyStream()
                .filter(entry -> Spelling.folded(entry.getKey()).equals(key)
                        && !entry.getValue().isNull())
                .map(Map.Entry::getValue)
                .findFirst();
    }
}
