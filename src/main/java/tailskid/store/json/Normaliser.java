package tailskid.store.json;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tailskid.engine.map.Hex;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.BigIntegerNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.DecimalNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Rewrites what a person wrote as its schema spells it, and fills in the schema's defaults. */
final class Normaliser {
    private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9]{1,30}(\\.[0-9]{0,30})?([eE][-+]?[0-9]{1,2})?");
    private static final Pattern HEX_SEPARATOR = Pattern.compile("[\\h\\v,;]+(?=[A-Za-z])");
    private static final Pattern PADDING = Pattern.compile("^[\\h\\v]+|(?<![\\h\\v])[\\h\\v]+$");
    private static final Map<String, Boolean> TRUTHS = Map.of("true", true, "yes", true, "false", false, "no", false);

    private Normaliser() {}

    /** A number in any usual form. One of absurd size stays text, so that no arithmetic is done on it. */
    static JsonNode number(String text) {
        if (!NUMBER.matcher(text).matches()) {
            return StringNode.valueOf(text);
        }
        BigDecimal value = new BigDecimal(text).stripTrailingZeros();
        return value.scale() <= 0 ? BigIntegerNode.valueOf(value.toBigInteger()) : DecimalNode.valueOf(value);
    }

    /** The normalised value of a field. Objects are changed in place. */
    static JsonNode tidy(JsonNode value, SchemaPart shape, Field at) {
        if (shape.is("format", "hexes") && value.isString()) {
            String labels = trimmed(value);
            return list(
                    Json.MAPPER.valueToTree(
                            labels.isEmpty()
                                    ? List.of()
                                    : HEX_SEPARATOR.split(
                                            labels, shape.get("maxItems").asInt() + 1)),
                    shape,
                    at);
        }
        if (shape.get("items").isObject()) {
            return list(
                    value instanceof ArrayNode array
                            ? array
                            : Json.MAPPER.createArrayNode().add(value),
                    shape,
                    at);
        }
        if (value instanceof ObjectNode object && !shape.keys().isEmpty()) {
            return object(object, shape, at);
        }
        return value.isString() || value.isNumber() ? scalar(value, shape, at) : value;
    }

    private static ArrayNode list(ArrayNode list, SchemaPart shape, Field at) {
        int most = shape.get("maxItems").asInt();
        if (list.size() > most) {
            at.reject("has more than " + most + " entries", "Give " + most + " at most.");
            return list.removeAll();
        }
        for (int i = 0; i < list.size(); i++) {
            list.set(i, tidy(list.get(i), shape.items(), at.get(i)));
        }
        return list;
    }

    private static ObjectNode object(ObjectNode object, SchemaPart shape, Field at) {
        Map<String, JsonNode> given = new HashMap<>();
        List<String> unknown = new ArrayList<>();
        object.forEachEntry((key, value) -> Spelling.match(key, shape.keys())
                .ifPresentOrElse(known -> given.put(known, value), () -> unknown.add(key)));
        List<String> unused = shape.keys().stream()
                .filter(key -> !given.containsKey(key) && !key.startsWith("$"))
                .toList();
        for (String key : unknown) {
            Optional<String> meant = Spelling.nearest(key, unused);
            at.get(key)
                    .reject(
                            "is not a known key",
                            meant.isPresent() ? Spelling.advice(key, unused) : "Remove it, or make it a // comment.");
            meant.ifPresent(it -> at.document().distrust(at.get(it).pointer()));
        }
        object.removeAll();
        for (String key : shape.keys()) {
            SchemaPart part = shape.property(key);
            JsonNode value = given.get(key);
            JsonNode chosen =
                    value == null || value.isNull() ? part.get("default").deepCopy() : value;
            if (!chosen.isMissingNode()) {
                object.set(key, tidy(chosen, part, at.get(key)));
            }
            // A file's kind, once it is known to be right, is no part of its value.
            if (part.is("format", "file-kind")
                    && part.words().contains(object.path(key).asString(""))) {
                object.remove(key);
            }
        }
        return object;
    }

    private static JsonNode scalar(JsonNode value, SchemaPart shape, Field at) {
        String text = trimmed(value);
        if (shape.is("type", "integer") || shape.is("type", "number") || shape.is("format", "seed")) {
            return value.isNumber() ? value : number(text);
        }
        if (shape.is("type", "boolean")) {
            Boolean truth = TRUTHS.get(text.toLowerCase(Locale.ROOT));
            return truth == null ? value : BooleanNode.valueOf(truth);
        }
        if (shape.is("format", "id")) {
            return StringNode.valueOf(text.toLowerCase(Locale.ROOT));
        }
        if (shape.is("format", "hex")) {
            Optional<Hex> hex = Hex.parse(text);
            if (hex.isEmpty()) {
                at.reject(
                        Spelling.quoted(text) + " is not a hex",
                        "Give its row letters and its number, such as \"KK35\".");
            }
            return StringNode.valueOf(hex.map(Hex::toString).orElse(text));
        }
        if (shape.is("type", "string")) {
            return StringNode.valueOf(value.asString());
        }
        return Spelling.match(text, shape.words())
                .<JsonNode>map(StringNode::valueOf)
                .orElse(value);
    }

    private static String trimmed(JsonNode value) {
        return PADDING.matcher(value.asString()).replaceAll("");
    }
}
