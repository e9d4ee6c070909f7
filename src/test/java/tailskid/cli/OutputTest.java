package tailskid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tailskid.common.OperatingSystem;
import tailskid.engine.game.Game;
import tailskid.store.library.UserFolder;
import tailskid.store.save.SaveFile;
import tailskid.testing.Samples;

/** What reaches terminals, pipes and folders. */
class OutputTest {
    private static final String MOVES = "moves se5a --from T24 --facing E --altitude 1500 --speed 9";

    private final StringWriter errors = new StringWriter();

    @TempDir
    Path home;

    private static final class FailingStream extends OutputStream {
        private final String failure;
        private int writes;

        FailingStream(String failure) {
            this.failure = failure;
        }

        @Override
        public void write(int oneByte) throws IOException {
            writes++;
            throw new IOException(failure);
        }
    }

    private int run(PrintWriter out, String line) {
        String[] args = line.replace("HOME", home.toString()).split(" ", -1);
        return Main.run(() -> new UserFolder(home), out, new PrintWriter(errors), args);
    }

    private String output(int status, String line) {
        StringWriter out = new StringWriter();
        assertThat(run(new PrintWriter(out), line)).as(errors::toString).isEqualTo(status);
        return out.toString();
    }

    @ParameterizedTest
    @CsvSource({
        MOVES + ", true, Broken pipe",
        MOVES + " --json, false, The pipe is being closed",
        "--help, true, x",
        "list aircraft, true, x"
    })
    void aReaderThatHasSeenEnoughEndsTheCommandQuietly(String line, boolean pipe, String failure) {
        var stream = new FailingStream(failure);

        int status = run(new PrintWriter(new StandardStream(stream, () -> pipe, true), false, UTF_8), line);

        assertThat(status).isZero();
        assertThat(errors.toString()).isEmpty();
        assertThat(stream.writes).isEqualTo(1);
    }

    @Test
    void aFullDiskIsAFailure() {
        var full = new StandardStream(new FailingStream("No space left on device"), () -> false, true);

        assertThat(run(new PrintWriter(full, false, UTF_8), "list aircraft")).isEqualTo(1);
        assertThat(errors.toString()).contains("the output cannot be written");
    }

    @Test
    void aBatchGoesOnForItsResultsOnceNobodyReadsItsProgress() {
        StringWriter results = new StringWriter();

        assertThat(duel(results, new StandardStream(new FailingStream("Broken pipe"), () -> true, false)))
                .isZero();
        assertThat(results.toString()).contains("firstWins");
        assertThat(home.toFile().list()).hasSize(30);
    }

    @Test
    void aBatchEndsQuietlyOnceThePipeOfBothItsProgressAndItsResultsIsClosed() {
        StringWriter results = new StringWriter();

        assertThat(duel(results, new StandardStream(new FailingStream("Broken pipe"), () -> true, true)))
                .isZero();
        assertThat(results.toString()).isEmpty();
        assertThat(home.toFile().list()).hasSize(10);
    }

    @Test
    void aFullDiskUnderTheProgressIsAFailure() {
        var full = new StandardStream(new FailingStream("No space left on device"), () -> false, false);

        assertThat(duel(new StringWriter(), full)).isEqualTo(1);
    }

    private int duel(StringWriter results, StandardStream progress) {
        String line = "duel dh2 dh2 --games 30 --seed 1 --first random --second random --threads 1 --json --save-dir";
        String[] args = ArrayUtils.add(line.split(" ", -1), home.toString());
        return Main.run(
                () -> new UserFolder(home), new PrintWriter(results), new PrintWriter(progress, false, UTF_8), args);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--save-dir HOME/file",
                "--save-dir HOME/file/inside",
                "--csv HOME/file/results.csv",
                "--csv HOME"
            })
    void aBadOutputIsRefusedBeforeAnyGameIsPlayed(String option) throws IOException {
        Files.writeString(home.resolve("file"), "mine");

        assertThat(output(1, "prove dh2 --games 1000000 --seed 1 " + option)).isEmpty();
        assertThat(errors.toString().lines())
                .singleElement()
                .asString()
                .containsPattern("is a file, not a folder|cannot be written");
    }

    @ParameterizedTest
    @CsvSource({
        "duel dh2 dh2 --first random --second random, duel-seed1-0001, firstWins",
        "prove dh2 --against dh2 --pilots random, dh2-low-win dh2-low-draw dh2-low-loss, verdict"
    })
    void resultsArePrintedEvenIfASaveFails(String command, String blocked, String field) throws IOException {
        for (String name : blocked.split(" ", -1)) {
            Files.createDirectory(home.resolve(name + ".json"));
        }

        assertThat(output(1, command + " --games 3 --seed 1 --json --save-dir HOME"))
                .contains(field);
        assertThat(errors.toString()).contains(".json: cannot be written");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --json"})
    void textFromAFileCannotSteerTheTerminal(String option) throws IOException {
        String save = Files.readString(Path.of("src/test/resources/fixtures/golden/conceded-by-the-allies.json"));
        Files.writeString(
                home.resolve("escape.json"),
                Samples.edited(save, "The Allies conceded.", "\\u001b[31mRED\\u009b\\u0007\\nT9 forged"));

        String printed = output(0, "replay HOME/escape.json" + option);

        assertThat(printed)
                .contains("RED")
                .doesNotContainPattern("[\\p{Cc}&&[^\\r\\n]]")
                .doesNotContainPattern("(?m)^T9");
    }

    @Test
    void validateSaysWhenOrdersAreTakenOnTrust() throws IOException {
        String save = SaveFile.text(Samples.raid(6));
        Files.writeString(home.resolve("new.json"), save);
        Files.writeString(
                home.resolve("old.json"), save.replace("\"revision\": " + Game.RULES_REVISION, "\"revision\": 0"));

        assertThat(output(0, "validate HOME/new.json").lines())
                .singleElement()
                .asString()
                .endsWith(": no problems");
        assertThat(output(0, "validate HOME/old.json"))
                .contains(
                        "old.json: no problems",
                        "old.json: The orders are not checked: the game is of rules revision 0");
        assertThat(output(0, "validate HOME/old.json --json")).isEqualTo(output(0, "validate HOME/new.json --json"));
    }

    @Test
    void wideLettersTakeTwoColumnsAndAccentsNone() {
        StringWriter text = new StringWriter();

        new Columns()
                .row("中島 甲式", "a")
                .row("Bre\u0301guet", "b")
                .row("Camel", "c")
                .print(new PrintWriter(text));

        assertThat(text.toString().lines()).containsExactly("中島 甲式  a", "Bre\u0301guet    b", "Camel      c");
    }

    @ParameterizedTest
    @CsvSource({
        "WINDOWS, sun.stdout.encoding, cp850,  false, IBM850",
        "WINDOWS, sun.stderr.encoding, cp850,  false, UTF-8",
        "WINDOWS, stdout.encoding,     cp437,  false, IBM437",
        "WINDOWS, stdout.encoding,     Cp1252, false, UTF-8",
        "WINDOWS, stdout.encoding,     Cp1252, true,  windows-1252",
        "WINDOWS, sun.stdout.encoding, cp0,    true,  UTF-8",
        "LINUX,   stdout.encoding,     ASCII,  true,  UTF-8"
    })
    void onlyAWindowsConsoleGetsItsOwnCodePage(
            OperatingSystem system, String key, String value, boolean terminal, String expected) {
        Properties properties = new Properties();
        properties.setProperty("native.encoding", "Cp1252");
        properties.setProperty(key, value);

        assertThat(new OutputEncoding(system, properties, () -> terminal)
                        .of("stdout")
                        .name())
                .isEqualTo(expected);
    }
}
