package tailskid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tailskid.cli.CommandLineTest.Run;
import tailskid.store.json.Disk;
import tailskid.store.library.AircraftFile;
import tailskid.testing.Stock;

class ProveCommandTest {
    @TempDir
    Path home;

    @Test
    void aNameLikeAFormulaStaysTextInTheCsv() throws IOException {
        camelNamed("=1+1");

        Run run = CommandLineTest.run(
                home,
                "prove HOME/in.json --against HOME/in.json --previous dh2 --pilots random --games 2 --seed 1 --csv HOME/out.csv --json");

        assertThat(run.json().at("/1/altitude").asInt()).isEqualTo(3_000);
        assertThat(run.json().at("/1").has("previousWins")).isTrue();
        List<String> lines = Files.readAllLines(home.resolve("out.csv"));
        assertThat(lines).hasSize(3);
        assertThat(lines.get(1)).startsWith("'=1+1,low,'=1+1,300,2,");
        assertThat(lines.get(1).split(",", -1)).hasSameSizeAs(lines.get(0).split(",", -1));
    }

    @Test
    void noCommandWritesOverTheAircraftThatItReads() {
        camelNamed("Camel");

        assertThat(CommandLineTest.run(home, "pad HOME/in.json --out HOME/in.json")
                        .err())
                .contains("would overwrite");
        assertThat(CommandLineTest.run(home, "prove HOME/in.json --games 1 --seed 1 --csv HOME/in.json")
                        .err())
                .contains("would overwrite");
    }

    @Test
    void aPadIsPrintedBlankOrWithWhatLettersTheFontsHave() throws IOException {
        camelNamed("Илья 隼");

        assertThat(printed("pad HOME/in.json")).contains("Илья ?", "12 rounds");
        assertThat(printed("pad")).contains("DAMAGE", "FLIGHT LOG").doesNotContain("12 rounds");
    }

    private String printed(String command) throws IOException {
        assertThat(CommandLineTest.run(home, command + " --out HOME/pad.pdf").status())
                .isZero();
        try (PDDocument pdf = Loader.loadPDF(home.resolve("pad.pdf").toFile())) {
            return new PDFTextStripper().getText(pdf);
        }
    }

    private void camelNamed(String name) {
        Disk.write(
                home.resolve("in.json"),
                AircraftFile.text(Stock.type("sopwith-camel")).replace("Sopwith Camel", name));
    }
}
