package tailskid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    @Test
    void aTerminalGetsOneLineThatIsWipedAtTheEnd() {
        assertThat(shown(2, true)).isEqualTo("\r1 of 2 games played\r                   \r");
    }

    @Test
    void aLogGetsALineForEachTenth() {
        assertThat(shown(1000, false).lines()).hasSize(9).startsWith("100 of 1000 games played");
    }

    private static String shown(int games, boolean terminal) {
        StringWriter err = new StringWriter();
        IntStream.rangeClosed(1, games).forEach(new ProgressLine(new PrintWriter(err), games, terminal)::show);
        return err.toString();
    }
}
