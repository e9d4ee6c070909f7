package tailskid.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.log.CrewWords;
import tailskid.testing.Pad;

class WordsTest {
    @ParameterizedTest
    @CsvSource({"0,0%", "0.001,<1%", "0.3333,33%", "0.999,>99%", "1,100%"})
    void aChanceNeverRoundsToAFalseCertainty(double chance, String words) {
        assertThat(Words.percent(chance)).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource({"1,hit,1 hit", "0,hit,0 hits", "3,hex,3 hexes"})
    void countsAgreeInNumber(int number, String thing, String words) {
        assertThat(Words.count(number, thing)).isEqualTo(words);
    }

    @Test
    void aListReadsAsInASentence() {
        assertThat(Words.list(List.of("Voss"))).isEqualTo("Voss");
        assertThat(Words.list(List.of("Voss", "Luke", "Wehner"))).isEqualTo("Voss, Luke and Wehner");
    }

    @Test
    void aCrewsFateNamesEachManHurt() {
        assertThat(CrewWords.fate(
                        Pad.of("fe2b", "pilot-wounded observer-killed").crew().takenPrisoner()))
                .isEqualTo("Pilot wounded, observer killed, captured");
    }
}
