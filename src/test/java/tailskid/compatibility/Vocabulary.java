package tailskid.compatibility;

import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The keys, subtypes and enum constants that a type could store, or that a value does. */
final class Vocabulary {

    private final Set<String> terms = new TreeSet<>();
    private final Set<Class<?>> visited = new HashSet<>();

    private Vocabulary() {}

    static Set<String> reachableFrom(Class<?>... roots) {
        Vocabulary all = new Vocabulary();
        Stream.of(roots).forEach(all::addType);
        return all.terms;
    }

    static Set<String> heldBy(Object value) {
        Vocabulary held = new Vocabulary();
        held.addValue(value);
        return held.terms;
    }

    static String term(Enum<?> constant) {
        return constant.getDeclaringClass().getName() + "." + constant.name();
    }

    private static String term(RecordComponent key) {
        return key.getDeclaringRecord().getName() + "." + key.getName();
    }

    private void addType(Type type) {
        StoredTypes.item(type).ifPresent(this::addType);
        if (type instanceof Class<?> plain && visited.add(plain)) {
            StoredTypes.constants(plain).forEach(constant -> terms.add(term(constant)));
            for (Class<?> member : StoredTypes.members(plain)) {
                terms.add(member.getName());
                addType(member);
            }
            for (RecordComponent key : StoredTypes.keys(plain)) {
                terms.add(term(key));
                addType(key.getGenericType());
            }
        }
    }

    private void addValue(Object value) {
        if (value instanceof List<?> list) {
            list.forEach(this::addValue);
        } else if (value instanceof Enum<?> constant) {
            terms.add(term(constant));
        } else {
            terms.add(value.getClass().getName());
            StoredTypes.keys(value.getClass()).forEach(key -> addKey(key, StoredTypes.value(value, key)));
        }
    }

    private void addKey(RecordComponent key, Object value) {
        if (value != null) {
            terms.add(term(key));
            addValue(value);
        }
    }
}
