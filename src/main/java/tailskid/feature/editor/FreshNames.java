package tailskid.feature.editor;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.scenario.Scenario;

/** Makes up ids and callsigns that are not taken. */
final class FreshNames {
    private static final int LONGEST_STEM = 48;

    private FreshNames() {}

    /** An id that is also safe as a file's name, on any system. */
    static String id(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\p{M}'’]", "")
                .replaceAll("[^a-z0-9]+", "-");
        String stem = plain.substring(0, Math.min(plain.length(), LONGEST_STEM)).replaceAll("^-|-$", "");
        if (stem.isEmpty()) {
            return "scenario";
        }
        return stem.matches("con|prn|aux|nul|(com|lpt)\\d") ? stem + "-scenario" : stem;
    }

    /** An id for an aircraft or a mission. One that a condition still names is not given to a stranger. */
    static String freshId(String stem, Scenario scenario) {
        Set<String> taken = new HashSet<>();
        scenario.flyers().forEach(flyer -> taken.add(flyer.id()));
        Subjects.missions(scenario).forEach(mission -> taken.add(mission.id()));
        scenario.victory().forEach(rule -> rule.when().forEach(condition -> taken.add(condition.who())));
        return numbered(stem + "-", 1, taken::contains);
    }

    /** Such as "Camel 2". */
    static String callsign(AircraftType type, Scenario scenario) {
        return numbered(
                nickname(type) + " ",
                1,
                name -> scenario.flyers().stream()
                        .anyMatch(flyer -> flyer.callsign().equals(name)));
    }

    static boolean isStockCallsign(String callsign, AircraftType type) {
        return callsign.replaceFirst(" \\d+$", "").equals(nickname(type));
    }

    static String numbered(String stem, int first, Predicate<String> taken) {
        return IntStream.iterate(first, number -> number + 1)
                .mapToObj(number -> stem + number)
                .filter(taken.negate())
                .findFirst()
                .orElseThrow();
    }

    /** The last real word of its name, "Camel" or "Fokker", or failing that the first word. */
    private static String nickname(AircraftType type) {
        List<String> words = List.of(type.name().strip().split(" +"));
        return words.stream()
                .filter(word -> word.matches("\\p{L}\\p{Ll}{2,}"))
                .reduce(words.get(0), (earlier, later) -> later);
    }
}
