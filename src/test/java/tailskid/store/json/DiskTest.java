package tailskid.store.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tailskid.common.OperatingSystem;

class DiskTest {
    private final List<Duration> pauses = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aReadOnlyFileIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.json"), "mine");
        assertThat(file.toFile().setReadOnly()).isTrue();

        assertThatThrownBy(() -> Disk.write(file, "other")).hasMessageContaining("it is read-only");
        assertThat(file).hasContent("mine");
        assertThat(folder.toFile().list()).containsExactly("mine.json");
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @ValueSource(strings = {"rw-------", "rwxrw-r--"})
    void aFileKeepsItsMode(String mode) throws IOException {
        Path file = Files.writeString(folder.resolve("mine.json"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));

        Disk.write(file, "new");

        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo(mode);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aPipeIsReadLikeAFile() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        String text = "x".repeat(2 * SizeLimit.HEAD_BYTES);
        FutureTask<Path> writer = new FutureTask<>(() -> Files.writeString(pipe, text));
        new Thread(writer).start();

        assertThat(Disk.read(pipe)).asString(UTF_8).isEqualTo(text);
        assertThat(writer.get()).isEqualTo(pipe);
    }

    @Test
    void checkingAnOutputLeavesNothingBehind() throws IOException {
        Path file = Files.writeString(folder.resolve("mine.csv"), "mine");

        Disk.checkWritable(file);
        Disk.checkFolder(folder);

        assertThat(file).hasContent("mine");
        assertThat(folder.toFile().list()).containsExactly("mine.csv");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sub", "sub/deeper"})
    void aFileInThePlaceOfAFolderIsNamed(String below) throws IOException {
        Path file = Files.writeString(folder.resolve("mine"), "mine");
        String message = file + " is a file, not a folder. Choose another folder, or rename that file.";

        assertThatThrownBy(() -> Disk.checkFolder(file.resolve(below))).hasMessageEndingWith(message);
        assertThatThrownBy(() -> Disk.write(file.resolve(below), "")).hasMessageEndingWith(message);
        assertThatThrownBy(() -> Disk.locked(file.resolve(below), () -> 0)).hasMessageEndingWith(message);
    }

    @Test
    void windowsWaitsBrieflyForAScanner() throws IOException {
        new Retry(OperatingSystem.WINDOWS, pauses::add).run(() -> {
            if (pauses.size() < 2) {
                throw new AccessDeniedException("game.json");
            }
        });

        assertThat(pauses).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"WINDOWS, 630, another program has it open. Close it there", "LINUX, 0, in use. Free some space"})
    void aFileThatStaysHeldGetsTheRightAdvice(OperatingSystem system, long millis, String message) {
        assertThatThrownBy(() -> new Retry(system, pauses::add).run(() -> {
                    throw new FileSystemException("game.json", null, "In use");
                }))
                .isInstanceOfSatisfying(
                        IOException.class,
                        failure -> assertThat(Disk.unwritable(folder, failure)).hasMessageContaining(message));
        assertThat(pauses.stream().mapToLong(Duration::toMillis).sum()).isEqualTo(millis);
    }

    @ParameterizedTest
    @CsvSource({"aircraft, 8", "save, 96", "campaign-save, 96"})
    void aFileOverTheLimitOfItsKindIsRefused(String kind, long megabytes) throws IOException {
        Path file = Files.writeString(folder.resolve("big.json"), "{\"format\": 1, \"kind\": \"" + kind + "\"");
        try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength((megabytes << 20) + 1);
        }

        assertThatThrownBy(() -> Document.of(file)).hasMessageContaining("limit of " + megabytes + " MB");
    }
}
