package tailskid.feature.workshop;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Role;
import tailskid.engine.aircraft.Side;
import tailskid.store.library.Fleet;
import tailskid.store.library.Library;

/** The Hangar's list: every type that passes the filters, the one chosen, and one held for comparison. */
public final class Catalogue {
    /** One line of a comparison. The lead is 1 if the first pad is the better, -1 if the second is, and otherwise 0. */
    public record Line(PadValue value, String first, String second, int lead) {}

    private final OwnAircraft ownAircraft;
    private List<AircraftType> types = List.of();
    private Optional<Side> side = Optional.empty();
    private Optional<Integer> year = Optional.empty();
    private Optional<Role> role = Optional.empty();
    private String chosen = "";
    private Optional<String> held = Optional.empty();

    public Catalogue(OwnAircraft ownAircraft) {
        this.ownAircraft = ownAircraft;
        reload();
    }

    /** Reads the library again. The player's own types come first, and then the rest by year. */
    public void reload() {
        types = ownAircraft.library().aircraft().stream()
                .sorted(Comparator.comparing((AircraftType type) -> !isOwn(type))
                        .thenComparing(type -> requireNonNullElse(type.year(), 0))
                        .thenComparing(AircraftType::name))
                .toList();
    }

    public static boolean isOwn(AircraftType type) {
        return !Library.stock().aircraft().contains(type);
    }

    public List<AircraftType> listed() {
        return types.stream()
                .filter(type -> side.map(wanted -> wanted == type.side()).orElse(true))
                .filter(type -> year.map(wanted -> wanted.equals(type.year())).orElse(true))
                .filter(type -> role.map(type.roles()::contains).orElse(true))
                .toList();
    }

    public List<Integer> years() {
        return new Fleet(types).years();
    }

    public Optional<Side> side() {
        return side;
    }

    public Optional<Integer> year() {
        return year;
    }

    public Optional<Role> role() {
        return role;
    }

    public void filter(Optional<Side> bySide, Optional<Integer> byYear, Optional<Role> byRole) {
        side = bySide;
        year = byYear;
        role = byRole;
    }

    /** Chooses a type, and drops the filters if they would hide it. */
    public void choose(String id) {
        chosen = id;
        if (find(listed(), id).isEmpty()) {
            filter(Optional.empty(), Optional.empty(), Optional.empty());
        }
    }

    /** The type that was chosen or, if that is not listed, the first that is. */
    public Optional<AircraftType> chosen() {
        return find(listed(), chosen).or(() -> listed().stream().findFirst());
    }

    public Optional<AircraftType> held() {
        return held.flatMap(id -> find(types, id));
    }

    /** Holds the chosen type and moves on to the next, or lets go of the one held. */
    public void toggleComparison() {
        if (held().isPresent()) {
            held = Optional.empty();
            return;
        }
        chosen().ifPresent(type -> {
            List<AircraftType> listed = listed();
            held = Optional.of(type.id());
            chosen = listed.get((listed.indexOf(type) + 1) % listed.size()).id();
        });
    }

    public static List<Line> compare(AircraftType first, AircraftType second) {
        List<PadChange> changes = PadChange.between(second, first);
        return Arrays.stream(PadValue.values())
                .map(value -> new Line(
                        value,
                        value.text(first),
                        value.text(second),
                        changes.stream()
                                .filter(change -> change.value() == value)
                                .mapToInt(change -> change.better() ? 1 : -1)
                                .sum()))
                .toList();
    }

    private static Optional<AircraftType> find(List<AircraftType> among, String id) {
        return among.stream().filter(type -> type.id().equals(id)).findFirst();
    }
}
