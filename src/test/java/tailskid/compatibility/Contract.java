package tailskid.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** A checked-in list of promises, one to a line. It may grow, and never shrinks. */
record Contract(Path file, List<String> lines) {

    static Contract named(String name) throws IOException {
        Path file = Path.of("src/test/resources/contract", name);
        return new Contract(
                file,
                Files.readAllLines(file).stream()
                        .filter(line -> !line.isBlank() && !line.startsWith("#"))
                        .toList());
    }

    void assertMatches(Collection<String> present) {
        String faults = section("A promise is broken. These lines of " + file + " no longer hold:", lines, present)
                + section("These are new. If they are meant to last, add them to " + file + ":", present, lines);
        assertThat(faults).withFailMessage(() -> faults).isEmpty();
    }

    private static String section(String heading, Collection<String> these, Collection<String> without) {
        List<String> rest = these.stream()
                .filter(line -> !without.contains(line))
                .distinct()
                .sorted()
                .toList();
        return rest.isEmpty() ? "" : "\n" + heading + "\n" + String.join("\n", rest) + "\n";
    }
}
