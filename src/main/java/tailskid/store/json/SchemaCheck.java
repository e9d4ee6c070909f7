package tailskid.store.json;

import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import com.networknt.schema.path.NodePath;
import java.util.List;
import tailskid.common.UnhandledCase;
import tools.jackson.databind.JsonNode;

/** Validates a document against its JSON Schema, and puts the errors in a player's words. */
final class SchemaCheck {
    static final String FOLDER = "assets/schemas";

    private final Field field;
    private final SchemaPart shape;

    /** A lazy holder: shipped data never loads the validator. */
    private static final class Validator {
        static final SchemaRegistry REGISTRY = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    }

    private SchemaCheck(Field field, SchemaPart shape) {
        this.field = field;
        this.shape = shape;
    }

    static void check(Document document, SchemaPart schema) {
        var location = SchemaLocation.of("classpath:" + FOLDER + "/" + schema.file());
        for (var error : Validator.REGISTRY.getSchema(location).validate(document.tree())) {
            SchemaCheck at = new SchemaCheck(document.root(), schema).follow(error.getInstanceLocation());
            if (error.getKeyword().equals("required")) {
                at.step(error.getProperty()).missing();
            } else {
                at.broken(error.getKeyword());
            }
        }
    }

    private SchemaCheck follow(NodePath path) {
        SchemaCheck at = this;
        for (int i = 0; i < path.getNameCount(); i++) {
            at = at.step(path.getElement(i));
        }
        return at;
    }

    private SchemaCheck step(Object key) {
        if (key instanceof Integer index) {
            return new SchemaCheck(field.get(index), shape.items());
        }
        if (key instanceof String name) {
            return new SchemaCheck(field.get(name), shape.property(name));
        }
        throw new UnhandledCase(key);
    }

    private void missing() {
        String remedy = shape.is("type", "string") && shape.words().isEmpty()
                ? "Add \"" + field.key() + "\": \"…\". " + howToFill()
                : "Add it: " + expected() + ".";
        field.reject("is missing", remedy);
    }

    /** Text with a format, such as an id or a hex, has a description that gives an example. */
    private String howToFill() {
        return shape.get("format").isString()
                ? shape.holder("format").get("description").asString()
                : "Put some text between the quotes.";
    }

    private void unmatched() {
        String text = field.node().asString();
        if (text.isBlank()) {
            field.reject(text.isEmpty() ? "is empty" : "is blank", howToFill());
        } else {
            field.reject(
                    field.shown() + " is not allowed",
                    shape.holder("pattern").get("description").asString());
        }
    }

    private void broken(String keyword) {
        JsonNode value = field.node();
        String give = "Give " + expected() + ".";
        switch (keyword) {
            case "enum" ->
                field.reject(
                        field.shown() + " is not allowed",
                        value.isString() ? Spelling.advice(value.asString(), shape.words()) : give);
            case "minimum" -> field.reject(field.shown() + " is too low", give);
            case "maximum" -> field.reject(field.shown() + " is too high", give);
            case "multipleOf" -> field.reject(field.shown() + " is not a multiple of " + shape.get(keyword), give);
            case "minItems" -> field.reject("has too few entries", give);
            case "maxLength" -> field.reject("is too long", "Keep it to " + shape.get(keyword) + " characters.");
            case "pattern" -> unmatched();
            default -> field.reject(field.shown() + " is not " + sort(), give);
        }
    }

    private String sort() {
        if (shape.is("type", "array") || shape.get("items").isObject()) {
            return "a list";
        }
        return switch (shape.get("type").asString("")) {
            case "integer" -> "a whole number";
            case "number" -> "a number";
            case "boolean" -> "true or false";
            case "object" -> "an object";
            default -> "text";
        };
    }

    private String expected() {
        if (!shape.words().isEmpty()) {
            return "one of " + String.join(", ", shape.words());
        }
        if (shape.get("minimum").isNumber()) {
            if (shape.get("minimum").equals(shape.get("maximum"))) {
                return shape.get("minimum").toString();
            }
            JsonNode step = shape.get("multipleOf");
            return (step.isNumber() ? "a multiple of " + step : sort()) + " from " + shape.get("minimum") + " to "
                    + shape.get("maximum");
        }
        if (shape.get("minItems").isNumber()) {
            boolean exact = shape.get("minItems").equals(shape.get("maxItems"));
            return "a list of " + (exact ? "" : "at least ") + shape.get("minItems");
        }
        List<String> keys =
                shape.get("required").valueStream().map(JsonNode::asString).toList();
        return keys.isEmpty() ? sort() : "an object with " + String.join(", ", keys);
    }
}
