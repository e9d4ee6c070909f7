package tailskid.store.library;

import java.util.List;
import java.util.Optional;
import tailskid.engine.rules.RuleTables;
import tailskid.store.json.Document;
import tailskid.store.json.Field;
import tailskid.store.json.ShippedData;
import tools.jackson.databind.JsonNode;

/** Rule tables on disk. Whatever a file leaves out comes from the standard tables. */
public final class RulesFile {
    public static final FileKind<RuleTables> KIND =
            FileKind.standalone("rules", RulesFile::read).keptIn("assets/rules", UserFolder::rules, RuleTables::id);

    private static final JsonNode STANDARD = standard();

    private RulesFile() {}

    public static Optional<RuleTables> read(Field rules) {
        fill(rules, STANDARD);
        rules.get("landing")
                .get("wreckedFrom")
                .mustNotExceed(rules.get("landing").get("killedFrom"));
        rules.get("wind").get("oneHexFrom").mustNotExceed(rules.get("wind").get("twoHexesAbove"));
        rules.get("missions")
                .get("spottingFloor")
                .mustNotExceed(rules.get("missions").get("spottingCeiling"));
        return rules.as(RuleTables.class);
    }

    private static void fill(Field table, JsonNode standard) {
        standard.forEachEntry((key, value) -> {
            table.supply(key, value);
            fill(table.get(key), value);
        });
    }

    private static JsonNode standard() {
        return Document.shipped(ShippedData.STANDARD_RULES).tree().without(List.of("format", "kind", "$schema"));
    }
}
