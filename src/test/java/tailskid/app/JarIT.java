package tailskid.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.testing.Samples;

/** Looks inside the finished jar, so it runs after packaging. */
class JarIT {
    @ParameterizedTest
    @CsvSource({"aircraft, 中島 甲式四型", "scenarios, Röth"})
    void itRunsByItselfWithTheLibrariesAsTheyAreTrimmed(String subject, String expected, @TempDir Path home)
            throws Exception {
        String camel = Samples.edited(Samples.shipped(Samples.CAMEL), "\"sopwith-camel\"", "\"mine\"");
        Files.writeString(
                Files.createDirectory(home.resolve("aircraft")).resolve("mine.json"),
                Samples.edited(camel, "Sopwith Camel", "中島 甲式四型"),
                StandardCharsets.UTF_16);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder command =
                new ProcessBuilder(java, "-jar", "target/tailskid.jar", "list", subject).redirectErrorStream(true);
        command.environment().put("TAILSKID_HOME", home.toString());

        Process process = command.start();

        assertThat(process.getInputStream().readAllBytes()).asString(UTF_8).contains(expected);
        assertThat(process.waitFor()).isZero();
    }

    private static final int MACH_O_ARM64 = 0x0100000c;
    /** A line of the list: "(licence) name (group:artifact:version - address)". */
    private static final Pattern LIBRARY = Pattern.compile("(?m)^\\s*\\(([^)]+)\\).*\\([\\w.-]+:([\\w.-]+):");

    @AutoClose
    private final FileSystem jar;

    JarIT() throws IOException {
        jar = FileSystems.newFileSystem(Path.of("target", "tailskid.jar"));
    }

    @ParameterizedTest
    @CsvSource({
        "gtk/GtkApplication, es2/X11GLFactory, lib%s.so",
        "win/WinApplication, d3d/D3DPipeline, %s.dll",
        "mac/MacApplication, es2/MacGLFactory, lib%s.dylib"
    })
    void holdsJavaFxForEachSystem(String windows, String drawing, String library) {
        assertThat(jar.getPath("com/sun/glass/ui/" + windows + ".class")).exists();
        assertThat(jar.getPath("com/sun/prism/" + drawing + ".class")).exists();
        for (String name : List.of("glass", "prism_sw", "javafx_font", "javafx_iio")) {
            assertThat(jar.getPath(library.replace("%s", name))).exists();
        }
    }

    @Test
    @DisabledOnOs(value = OS.MAC, architectures = "x86_64", disabledReason = "An Intel Mac packs its own")
    void itsMacLibrariesAreForAppleSilicon() throws IOException {
        ByteBuffer header = ByteBuffer.wrap(Files.readAllBytes(jar.getPath("libglass.dylib")));

        assertThat(header.order(ByteOrder.LITTLE_ENDIAN).getInt(4)).isEqualTo(MACH_O_ARM64);
    }

    @Test
    void holdsTheFullLicenceOfEveryLibrary() throws IOException {
        Path folder = jar.getPath("META-INF/licences");
        List<MatchResult> libraries = LIBRARY.matcher(Files.readString(folder.resolve("THIRD-PARTY.txt"), UTF_8))
                .results()
                .toList();

        assertThat(libraries).extracting(library -> library.group(2)).contains("javafx-graphics", "picocli", "icu4j");
        assertThat(libraries)
                .filteredOn(library -> Files.notExists(folder.resolve(library.group(1) + ".txt")))
                .extracting(library -> library.group(2))
                .allSatisfy(artifact ->
                        assertThat(folder.resolve(artifact)).isDirectoryRecursivelyContaining("glob:**LICENSE*"));
    }
}
