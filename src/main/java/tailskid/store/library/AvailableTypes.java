package tailskid.store.library;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import tailskid.engine.aircraft.AircraftType;
import tailskid.store.json.Field;

/**
 * The aircraft types that a scenario may use.
 *
 * @param ids also holds those of faulty types, so that using one is not reported as a second problem
 */
public record AvailableTypes(Set<String> ids, Map<String, AircraftType> types) {
    /** The types listed in a field, and any others that they do not override. */
    public static AvailableTypes of(Field own, List<AircraftType> others) {
        Map<String, AircraftType> types = new TreeMap<>();
        others.forEach(type -> types.put(type.id(), type));
        Set<String> ids = new TreeSet<>(types.keySet());
        Field.mustDiffer(own.items().stream().map(type -> type.get("id")).toList(), "Give each type an id of its own.");
        for (Field type : own.items()) {
            type.get("id").text().ifPresent(id -> {
                ids.add(id);
                types.remove(id);
            });
            AircraftFile.read(type).ifPresent(sound -> types.put(sound.id(), sound));
        }
        return new AvailableTypes(ids, types);
    }

    public AircraftType get(String id) {
        return requireNonNull(types.get(id));
    }

    /** The type that a flyer names, which is rejected if there is none. */
    public Optional<AircraftType> typeOf(Field flyer) {
        return flyer.get("type")
                .oneOf(ids, "an aircraft in the library or in \"types\"")
                .map(types::get);
    }
}
