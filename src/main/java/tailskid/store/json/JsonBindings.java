package tailskid.store.json;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tailskid.engine.game.Event;
import tailskid.engine.game.Order;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Trench;
import tailskid.engine.rules.Roll;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.AnnotationIntrospector;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.EnumNaming;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.databind.introspect.NopAnnotationIntrospector;
import tools.jackson.databind.jsontype.NamedType;
import tools.jackson.databind.module.SimpleModule;

/** How the game's types map to JSON, defined here so that they need no annotations. */
final class JsonBindings {
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    private interface Tagged {}

    @EnumNaming(EnumNamingStrategies.UpperSnakeCaseStrategy.class)
    private interface InCapitals {}

    /** Makes each part of a record compulsory unless it is {@link Nullable}, so that no null gets into a game. */
    private static final class Compulsory extends NopAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public @Nullable Boolean hasRequiredMarker(MapperConfig<?> config, AnnotatedMember member) {
            return isCompulsory(member) ? true : null;
        }

        @Override
        public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated member) {
            return isCompulsory(member) ? JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL) : JsonSetter.Value.empty();
        }

        private static boolean isCompulsory(Annotated member) {
            return member instanceof AnnotatedParameter part
                    && part.getDeclaringClass().isRecord()
                    && !part.getDeclaringClass()
                            .getRecordComponents()[part.getIndex()]
                            .getAnnotatedType()
                            .isAnnotationPresent(Nullable.class);
        }
    }

    /** Many tools hold every JSON number as a double, so one that a double would round is written as text. */
    private static final class ExactLong extends ValueSerializer<Long> {
        @Override
        public void serialize(Long value, JsonGenerator generator, SerializationContext context) {
            if (Json.survivesADouble(value)) {
                generator.writeNumber(value);
            } else {
                generator.writeString(value.toString());
            }
        }
    }

    static final AnnotationIntrospector INTROSPECTOR =
            AnnotationIntrospector.pair(new Compulsory(), new JacksonAnnotationIntrospector());

    private JsonBindings() {}

    static SimpleModule module() {
        SimpleModule module = new SimpleModule();
        bind(module, Hex.class, String.class, Hex::toString, Hex::of);
        bind(module, Roll.class, Integer[].class, roll -> roll.faces().toArray(Integer[]::new), JsonBindings::roll);
        bind(module, Trench.class, Hex[].class, it -> it.hexes().toArray(Hex[]::new), it -> new Trench(List.of(it)));
        for (Class<Long> whole : List.of(Long.class, long.class)) {
            module.addSerializer(whole, new ExactLong());
        }
        module.setMixInAnnotation(Facing.class, InCapitals.class);
        for (Class<?> family : List.of(Order.class, Event.class)) {
            module.setMixInAnnotation(family, Tagged.class);
        }
        StoredTags.ALL.forEach((type, tag) -> module.registerSubtypes(new NamedType(type, tag)));
        return module;
    }

    private static Roll roll(Integer[] faces) {
        if (faces.length > 2 || Stream.of(faces).anyMatch(face -> face < 1 || face > 6)) {
            throw new IllegalArgumentException("no dice fall so");
        }
        return Roll.of(faces);
    }

    /** Writes and reads a type by way of a plainer one. */
    private static <T, P> void bind(
            SimpleModule module, Class<T> type, Class<P> plain, Function<T, P> out, Function<P, T> in) {
        module.addSerializer(type, new ValueSerializer<T>() {
            @Override
            public void serialize(T value, JsonGenerator generator, SerializationContext context) {
                context.writeValue(generator, out.apply(value));
            }
        });
        module.addDeserializer(type, new ValueDeserializer<T>() {
            @Override
            public T deserialize(JsonParser parser, DeserializationContext context) {
                return in.apply(context.readValue(parser, plain));
            }
        });
    }
}
