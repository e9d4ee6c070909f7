package tailskid.store.json;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A path in a document. It gives its value only if nothing is wrong with it, so every check runs on whatever is sound
 * and one fault hides no other.
 */
public record Field(Document document, JsonPointer pointer) {
    public Field get(String key) {
        return new Field(document, pointer.appendProperty(key));
    }

    public Field get(int index) {
        return new Field(document, pointer.appendIndex(index));
    }

    public List<Field> items() {
        JsonNode node = node();
        return IntStream.range(0, node.isArray() ? node.size() : 0)
                .mapToObj(this::get)
                .toList();
    }

    public JsonNode node() {
        return document.tree().at(pointer);
    }

    /** Whether the file has this field, valid or not. */
    public boolean isGiven() {
        return !node().isMissingNode() || !isSound();
    }

    public boolean isSound() {
        return document.isSound(pointer);
    }

    public Optional<Integer> integer() {
        return as(Integer.class);
    }

    public Optional<String> text() {
        return as(String.class);
    }

    public <T> Optional<T> as(Class<T> type) {
        if (!isSound() || node().isMissingNode()) {
            return Optional.empty();
        }
        try {
            return Optional.ofNullable(Json.MAPPER.treeToValue(node(), type));
        } catch (JacksonException e) {
            // Only what a schema leaves open, such as the events of a save, can fail here.
            Field at = this;
            for (JacksonException.Reference step : e.getPath()) {
                at = step.getPropertyName() == null ? at.get(step.getIndex()) : at.get(step.getPropertyName());
            }
            BindingFault.report(at, e);
            return Optional.empty();
        }
    }

    /** Gives an object a member that it lacks. */
    public void supply(String key, Object value) {
        if (node() instanceof ObjectNode object && !object.has(key)) {
            object.set(key, Json.MAPPER.valueToTree(value));
        }
    }

    public void drop(String key) {
        if (node() instanceof ObjectNode object) {
            object.remove(key);
        }
    }

    public void reject(String cause, String remedy) {
        document.reject(pointer, cause, remedy);
    }

    /** Rejects this number if it is above another beside it. */
    public void mustNotExceed(Field limit) {
        integer()
                .ifPresent(value -> limit.integer()
                        .filter(most -> value > most)
                        .ifPresent(most -> reject(
                                value + " is above " + limit.key() + ", " + most,
                                "Lower it, or raise " + limit.key() + ".")));
    }

    /** Rejects each of some fields that repeats an earlier one's value. */
    public static void mustDiffer(List<Field> fields, String remedy) {
        Set<String> seen = new HashSet<>();
        for (Field field : fields) {
            field.text()
                    .filter(text -> !seen.add(text))
                    .ifPresent(text -> field.reject(Spelling.quoted(text) + " is used twice", remedy));
        }
    }

    /** This text, if it is one of some words. */
    public Optional<String> oneOf(Collection<String> words, String what) {
        text().filter(text -> !words.contains(text))
                .ifPresent(text -> reject(Spelling.quoted(text) + " is not " + what, Spelling.advice(text, words)));
        return text();
    }

    /** The value, short enough for a message. */
    String shown() {
        JsonNode value = node();
        if (value.isContainer()) {
            return value.isArray() ? "a list" : "an object";
        }
        return value.isString() ? Spelling.quoted(value.asString()) : value.toString();
    }

    String key() {
        return pointer.last().getMatchingProperty();
    }
}
