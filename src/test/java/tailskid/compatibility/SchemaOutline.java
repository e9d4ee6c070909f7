package tailskid.compatibility;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The keys and words that the schemas allow. */
final class SchemaOutline {

    private static final Path FOLDER = Path.of("assets/schemas");
    private static final String SUFFIX = ".schema.json";

    private final StoredOutline outline = new StoredOutline();

    private SchemaOutline() {}

    static StoredOutline ofEveryKind() throws IOException {
        SchemaOutline schemas = new SchemaOutline();
        try (Stream<Path> files = Files.list(FOLDER)) {
            files.map(file -> file.getFileName().toString())
                    .forEach(file -> schemas.visit(StoredOutline.top(kind(file)), file, read(file)));
        }
        return schemas.outline;
    }

    private void visit(String place, String file, JsonNode schema) {
        if (schema.has("$ref")) {
            follow(place, file, schema.get("$ref").asString());
        }
        if (schema.has("items")) {
            visit(place + "[]", file, schema.get("items"));
        }
        schema.path("enum").forEach(word -> outline.word(place, word.asString()));
        schema.path("properties").forEachEntry((key, value) -> visit(outline.key(place, key), file, value));
    }

    private void follow(String place, String from, String reference) {
        int hash = reference.indexOf('#');
        if (hash < 0) {
            outline.part(place, kind(reference));
        } else {
            String file = hash == 0 ? from : reference.substring(0, hash);
            visit(place, file, read(file).requiredAt(reference.substring(hash + 1)));
        }
    }

    private static JsonNode read(String file) {
        return JsonLeaves.read(FOLDER.resolve(file));
    }

    private static String kind(String file) {
        return file.replace(SUFFIX, "");
    }
}
