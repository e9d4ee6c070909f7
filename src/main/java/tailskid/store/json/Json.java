package tailskid.store.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Iterator;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.json.JsonMapper;

/** The game's values as JSON text. A record becomes an object, less any part that is null. */
public final class Json {
    public static final JsonMapper MAPPER = JsonMapper.builder()
            .addModule(JsonBindings.module())
            .annotationIntrospector(JsonBindings.INTROSPECTOR)
            .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
            .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .changeDefaultPropertyInclusion(it -> it.withValueInclusion(JsonInclude.Include.NON_NULL))
            .build();

    private static final long LARGEST_EXACT_DOUBLE = 1L << 53;

    private Json() {}

    /** Whether a whole number comes back unchanged from a tool that holds numbers as doubles. */
    public static boolean survivesADouble(long value) {
        return value > -LARGEST_EXACT_DOUBLE && value < LARGEST_EXACT_DOUBLE;
    }

    /** With a line for each member of the lists and objects down to a depth. */
    public static String write(Object value, int depth) {
        StringWriter text = new StringWriter();
        write(new PrintWriter(text), value, depth);
        return text.toString();
    }

    /** The same, but streamed, so that an {@link Iterator} of any length takes no memory. */
    public static void write(PrintWriter out, Object value, int depth) {
        MAPPER.writer()
                .with(new LineLayout(depth))
                .without(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .writeValue(out, value);
        out.print('\n');
    }

    /** An enum constant as files spell it, such as {@code double-ace}. */
    public static String word(Enum<?> constant) {
        return MAPPER.valueToTree(constant).asString();
    }
}
