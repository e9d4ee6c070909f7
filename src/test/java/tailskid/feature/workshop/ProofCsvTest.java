package tailskid.feature.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tailskid.testing.Stock;

class ProofCsvTest {
    @Test
    void onlyTheFileForExcelBeginsWithAByteOrderMark(@TempDir Path folder) throws IOException {
        ProofCsv.write(folder.resolve("plain.csv"), Stock.type("se5a"), List.of());
        ProofCsv.writeForExcel(folder.resolve("excel.csv"), Stock.type("se5a"), List.of());
        String plain = Files.readString(folder.resolve("plain.csv"));

        assertThat(plain).startsWith("aircraft,");
        assertThat(Files.readString(folder.resolve("excel.csv"))).isEqualTo("\uFEFF" + plain);
    }
}
