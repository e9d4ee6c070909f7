package tailskid.compatibility;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** JSON as plain paths and values, read without the game's own reader. */
final class JsonLeaves {

    private JsonLeaves() {}

    static JsonNode parse(String text) {
        return JsonMapper.shared().readTree(text);
    }

    static JsonNode read(Path file) {
        return JsonMapper.shared().readTree(file);
    }

    /** What the old file says and the new one does not. The new one may have more keys, and a higher format. */
    static List<String> lost(Path old, Path rewritten) {
        Map<String, JsonNode> now = of(read(rewritten));
        return of(read(old)).entrySet().stream()
                .filter(leaf -> !isKept(leaf.getKey(), leaf.getValue(), now.get(leaf.getKey())))
                .map(leaf -> leaf.getKey() + " was " + leaf.getValue() + ", and is " + now.get(leaf.getKey()))
                .toList();
    }

    private static boolean isKept(String path, JsonNode was, JsonNode is) {
        if (path.endsWith("/seed")) {
            // A long seed is now written in quotes, digit for digit.
            return is != null && is.asString().equals(was.asString());
        }
        return path.endsWith("/format") ? is != null && is.asInt() >= was.asInt() : was.equals(is);
    }

    private static Map<String, JsonNode> of(JsonNode root) {
        Map<String, JsonNode> leaves = new LinkedHashMap<>();
        gather("", root, leaves);
        return leaves;
    }

    private static void gather(String path, JsonNode node, Map<String, JsonNode> leaves) {
        if (node.isObject()) {
            node.forEachEntry((key, value) -> gather(path + "/" + key, value, leaves));
        } else if (node.isArray()) {
            leaves.put(path + " (length)", JsonMapper.shared().getNodeFactory().numberNode(node.size()));
            for (int i = 0; i < node.size(); i++) {
                gather(path + "/" + i, node.get(i), leaves);
            }
        } else {
            leaves.put(path, node);
        }
    }
}
