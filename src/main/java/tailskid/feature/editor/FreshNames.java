package tailskid.feature.editor;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.scenario.Scenario;
import tailskid.store.library.FreeIds;

/** Makes up ids and callsigns that are not taken. */
final class FreshNames {

    private FreshNames() {}

    /** An id for an aircraft or a mission. One that a condition still names is not reused. */
    static String freshId(String stem, Scenario scenario) {
        Set<String> taken = new HashSet<>();
        scenario.flyers().forEach(flyer -> taken.add(flyer.id()));
        Subjects.missions(scenario).forEach(mission -> taken.add(mission.id()));
        scenario.victory().forEach(rule -> rule.when().forEach(condition -> taken.add(condition.who())));
        return FreeIds.numbered(stem + "-", 1, taken::contains);
    }

    /** Such as "Camel 2". */
    static String callsign(AircraftType type, Scenario scenario) {
        return FreeIds.numbered(
                nickname(type) + " ",
                1,
                name -> scenario.flyers().stream()
                        .anyMatch(flyer -> flyer.callsign().equals(name)));
    }

    static boolean isStockCallsign(String callsign, AircraftType type) {
        return callsign.replaceFirst(" \\d+$", "").equals(nickname(type));
    }

    /** The last real word of its name, "Camel" or "Fokker", or failing that the first word. */
    private static String nickname(AircraftType type) {
        List<String> words = List.of(type.name().strip().split(" +"));
        return words.stream()
                .filter(word -> word.matches("\\p{L}\\p{Ll}{2,}"))
                .reduce(words.get(0), (earlier, later) -> later);
    }
}
