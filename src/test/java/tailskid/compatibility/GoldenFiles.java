package tailskid.compatibility;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Saves that a release wrote. None is ever edited or written again: a new format gets new files beside them. */
public final class GoldenFiles {

    private static final Path FOLDER = Path.of("src/test/resources/fixtures/golden");

    private GoldenFiles() {}

    public static List<Path> games() {
        return all().stream().filter(file -> !isCampaign(file)).toList();
    }

    public static List<Path> campaigns() {
        return all().stream().filter(GoldenFiles::isCampaign).toList();
    }

    private static boolean isCampaign(Path file) {
        return file.getFileName().toString().startsWith("campaign-");
    }

    private static List<Path> all() {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
