package tailskid.files;

import com.fasterxml.jackson.annotation.JsonInclude;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;

/** The game's values as JSON text. A record becomes an object, less any part that is null. */
public final class Json {
    static final JsonMapper MAPPER = JsonMapper.builder()
            .addModule(Bindings.module())
            .annotationIntrospector(Bindings.INTROSPECTOR)
            .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
            .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .changeDefaultPropertyInclusion(it -> it.withValueInclusion(JsonInclude.Include.NON_NULL))
            .build();

    private Json() {}

    /** With a line for each member of the outermost list or object. */
    public static String write(Object value) {
        return write(value, 1);
    }

    /** With a line for each member of the lists and objects down to a depth. */
    public static String write(Object value, int depth) {
        return MAPPER.writer().with(new Layout(depth)).writeValueAsString(value) + "\n";
    }

    /** An enum constant as files spell it, such as {@code double-ace}. */
    public static String word(Enum<?> constant) {
        return MAPPER.valueToTree(constant).asString();
    }
}
