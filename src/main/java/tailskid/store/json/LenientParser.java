package tailskid.store.json;

import java.util.HashMap;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** JSON as people write it, with comments and trailing commas, within limits that keep memory small. */
final class LenientParser {
    private static final int MAX_NESTING = 32;

    private static final int MAX_TEXT = 100_000;
    private static final int MAX_WORD = 200;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
            // So that NaN is refused as a value, with the range that is wanted.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .enable(JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .enable(JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS)
            .build();

    private final String text;
    private final Document document;
    private final JsonFactory factory;

    /** A long save repeats a few hundred words and numbers, so each is held once. */
    private final Map<String, JsonNode> strings = new HashMap<>();

    private final Map<String, JsonNode> numbers = new HashMap<>();

    LenientParser(String text, SizeLimit limit, Document document) {
        this.factory = FACTORY.rebuild()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(MAX_NESTING)
                        .maxTokenCount(limit.tokens())
                        .maxStringLength(MAX_TEXT)
                        .maxNameLength(MAX_WORD)
                        .maxNumberLength(MAX_WORD)
                        .build())
                .build();
        this.text = text;
        this.document = document;
    }

    /** The whole text as a tree. Parsing cannot go on after a syntax error, so the first one is thrown. */
    ObjectNode parse() {
        try (JsonParser parser = parser()) {
            try {
                return root(parser);
            } catch (StreamConstraintsException e) {
                throw stop(
                        parser,
                        "goes beyond the limits on nesting (" + MAX_NESTING + " deep), length or number of values",
                        "Check that it is the right file.");
            } catch (JacksonException e) {
                throw malformed(parser, e);
            }
        }
    }

    /** The line of a field or, if it is missing, of the nearest thing around it. */
    int lineOf(JsonPointer field) {
        try (JsonParser parser = parser()) {
            parser.nextToken();
            int line = line(parser);
            for (JsonPointer rest = field; !rest.matches() && seek(parser, rest); rest = rest.tail()) {
                line = line(parser);
                if (parser.hasToken(JsonToken.PROPERTY_NAME)) {
                    parser.nextToken();
                }
            }
            return line;
        }
    }

    private static boolean seek(JsonParser parser, JsonPointer step) {
        if (parser.hasToken(JsonToken.START_ARRAY)) {
            for (int i = 0; parser.nextToken() != JsonToken.END_ARRAY; i++, parser.skipChildren()) {
                if (i == step.getMatchingIndex()) {
                    return true;
                }
            }
        } else if (parser.hasToken(JsonToken.START_OBJECT)) {
            String key = Spelling.folded(step.getMatchingProperty());
            for (; parser.nextToken() != JsonToken.END_OBJECT; parser.nextToken(), parser.skipChildren()) {
                if (Spelling.folded(parser.currentName()).equals(key)) {
                    return true;
                }
            }
        }
        return false;
    }

    private ObjectNode root(JsonParser parser) {
        if (parser.nextToken() == null) {
            throw stop(parser, "is empty", "Start from a copy of a file that works.");
        }
        if (!parser.hasToken(JsonToken.START_OBJECT)) {
            throw stop(parser, "is not a JSON object", "Start the file with { and end it with }.");
        }
        ObjectNode root = object(parser);
        if (parser.nextToken() != null) {
            throw stop(parser, "goes on after its closing }", "Remove the rest, or a } that comes too early.");
        }
        return root;
    }

    private JsonNode value(JsonParser parser) {
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(parser);
            case START_ARRAY -> array(parser);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
                numbers.computeIfAbsent(parser.getString(), Normaliser::number);
            case VALUE_TRUE, VALUE_FALSE -> BooleanNode.valueOf(parser.getBooleanValue());
            case VALUE_STRING -> strings.computeIfAbsent(parser.getString(), StringNode::valueOf);
            default -> NullNode.getInstance();
        };
    }

    private ObjectNode object(JsonParser parser) {
        ObjectNode object = Json.MAPPER.createObjectNode();
        Map<String, Integer> lines = new HashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            Integer earlier = lines.putIfAbsent(Spelling.folded(key), line(parser));
            if (earlier != null) {
                document.reject(
                        here(parser), line(parser), "is given twice, first on line " + earlier, "Remove one of them.");
            }
            parser.nextToken();
            JsonNode value = value(parser);
            if (earlier == null) {
                object.set(key, value);
            }
        }
        return object;
    }

    private ArrayNode array(JsonParser parser) {
        ArrayNode array = Json.MAPPER.createArrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(parser));
        }
        return array;
    }

    private FileException malformed(JsonParser parser, JacksonException fault) {
        String message = fault.getOriginalMessage();
        if (message.contains("end-of-input")) {
            return stop(
                    parser,
                    "ends too soon: it is cut off, or a bracket or quote is not closed",
                    "Complete it, or restore it from a copy.");
        }
        if (text.stripLeading().startsWith("```")) {
            return stop(parser, "is inside a Markdown code fence", "Remove the lines with ``` on them.");
        }
        if (parser.streamReadContext().inRoot()) {
            return stop(parser, "is not JSON", "Save it as plain text, with everything between one { and its }.");
        }
        return stop(parser, "is not valid JSON here", remedy(message));
    }

    private static String remedy(String message) {
        if (message.matches("(?s).*[“”‘’„].*")) {
            return "Use straight quotes (\"), not curly ones.";
        }
        if (message.contains("code 160")) {
            return "Replace the no-break spaces, which come from copying a web page, with plain ones.";
        }
        if (message.contains("expecting comma")) {
            return "Put a comma between entries, and check the quotes before this point.";
        }
        if (message.contains("expecting a colon")) {
            return "Put a colon after each key, and write numbers without commas.";
        }
        if (message.contains("Illegal unquoted character")) {
            return "Close the quotes on this line, and write \\n for a new line.";
        }
        if (message.contains("escape")) {
            return "Write a backslash twice.";
        }
        return "Put text in double quotes, and check the commas and brackets.";
    }

    private FileException stop(JsonParser parser, String cause, String remedy) {
        document.reject(here(parser), parser.currentLocation().getLineNr(), cause, remedy);
        return document.refusal();
    }

    private JsonParser parser() {
        return factory.createParser(ObjectReadContext.empty(), text);
    }

    private static JsonPointer here(JsonParser parser) {
        return parser.streamReadContext().pathAsPointer();
    }

    private static int line(JsonParser parser) {
        return parser.currentTokenLocation().getLineNr();
    }
}
