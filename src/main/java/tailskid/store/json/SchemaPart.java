package tailskid.store.json;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** What a part of a JSON Schema asks for, with its {@code $ref} followed. */
public record SchemaPart(String file, JsonNode rules) {
    private static final Map<String, JsonNode> FILES = new ConcurrentHashMap<>();

    static SchemaPart of(String file) {
        return new SchemaPart(
                file,
                FILES.computeIfAbsent(
                        file, name -> Json.MAPPER.readTree(ShippedData.read(SchemaCheck.FOLDER + "/" + name))));
    }

    /** A keyword's value here or in what this refers to. */
    JsonNode get(String keyword) {
        return holder(keyword).rules.path(keyword);
    }

    boolean is(String keyword, String value) {
        return get(keyword).isString() && get(keyword).asString().equals(value);
    }

    /** The keys that an object may have. */
    Collection<String> keys() {
        return get("properties").propertyNames();
    }

    public SchemaPart property(String key) {
        return new SchemaPart(holder("properties").file, get("properties").path(key));
    }

    public SchemaPart items() {
        return new SchemaPart(holder("items").file, get("items"));
    }

    /** The words allowed, if it is a choice of words. */
    public List<String> words() {
        return get("enum").valueStream().map(JsonNode::asString).toList();
    }

    /** This part if it has a keyword, and otherwise the part that its {@code $ref} chain finds it in. */
    SchemaPart holder(String keyword) {
        if (rules.has(keyword) || !rules.has("$ref")) {
            return this;
        }
        String[] target = rules.get("$ref").asString().split("#", -1);
        SchemaPart whole = of(target[0].isEmpty() ? file : target[0]);
        return new SchemaPart(whole.file, whole.rules.at(target.length > 1 ? target[1] : "")).holder(keyword);
    }
}
