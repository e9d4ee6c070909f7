package tailskid.compatibility;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Trench;
import tailskid.engine.rules.Roll;
import tailskid.store.json.Json;

/** What reflection can tell of the way a type is stored. */
public final class StoredTypes {

    /** These are stored as a string or a list, so their components are no keys. */
    private static final List<Class<?>> PLAIN = List.of(Hex.class, Roll.class, Trench.class);

    private StoredTypes() {}

    static List<RecordComponent> keys(Class<?> type) {
        return type.isRecord() && !PLAIN.contains(type) ? List.of(type.getRecordComponents()) : List.of();
    }

    static List<Enum<?>> constants(Class<?> type) {
        return type.isEnum()
                ? Stream.of(type.getEnumConstants())
                        .<Enum<?>>map(it -> (Enum<?>) it)
                        .toList()
                : List.of();
    }

    /** The records of a sealed family, and none for any other type. */
    public static List<Class<?>> members(Class<?> type) {
        if (!type.isInterface() || !type.isSealed()) {
            return List.of();
        }
        return Stream.of(type.getPermittedSubclasses())
                .<Class<?>>flatMap(it -> it.isRecord() ? Stream.of(it) : members(it).stream())
                .toList();
    }

    /** What a list holds. Any other generic type fails here, so that it cannot go unpinned. */
    static Optional<Type> item(Type type) {
        if (!(type instanceof ParameterizedType generic)) {
            return Optional.empty();
        }
        if (!generic.getRawType().equals(List.class)) {
            throw new IllegalArgumentException("teach these tests how " + type + " is stored");
        }
        return Optional.of(generic.getActualTypeArguments()[0]);
    }

    /** The tag is asked of the writer, since it need not follow from the name of the class. */
    static String tag(Class<?> member) {
        return JsonLeaves.parse(Json.write(blank(member), 0)).get("type").asString();
    }

    static Object value(Object owner, RecordComponent key) {
        try {
            return key.getAccessor().invoke(owner);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot read " + key, e);
        }
    }

    private static Object blank(Class<?> member) {
        Class<?>[] parts = keys(member).stream().map(RecordComponent::getType).toArray(Class<?>[]::new);
        try {
            return member.getConstructor(parts)
                    .newInstance(Stream.of(parts).map(StoredTypes::nothing).toArray());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot make a blank " + member, e);
        }
    }

    private static Object nothing(Class<?> type) {
        // A new array holds the zero or the null of its type.
        return type == List.class ? List.of() : Array.get(Array.newInstance(type, 1), 0);
    }
}
