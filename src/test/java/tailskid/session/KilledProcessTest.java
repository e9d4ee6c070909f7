package tailskid.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.store.library.Library;
import tailskid.store.library.UserFolder;
import tailskid.store.save.Autosaver;
import tailskid.store.save.Autosaves;

class KilledProcessTest {
    private static final int ORDERS_BEFORE_THE_KILL = 12;

    /** Plays and autosaves as fast as it can, and prints the count of orders after each. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] args) {
            Setup setup = Library.stock().setup("voss-against-six");
            List<Seat> seats = Stream.of(Side.values())
                    .map(side -> Seat.computer(Skill.RANDOM, setup.scenario(), side))
                    .toList();
            Table table = Table.start(setup, seats, 1);
            var autosaver =
                    new Autosaver<>(new Autosaves(new UserFolder(Path.of(args[0]))), "game", System.err::println);
            table.watch(changed -> autosaver.keep(changed.saved(), false));
            while (table.saved().record().entries().size() < 4 * ORDERS_BEFORE_THE_KILL) {
                table.give(table.automaticOrder().orElseThrow().get()).orThrow();
                System.out.println(table.saved().record().entries().size());
            }
        }
    }

    @Test
    void aKilledGameLosesAtMostTheOrderBeingEntered(@TempDir Path home) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Victim.class.getName(),
                        home.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        int given = 0;
        try (BufferedReader output = process.inputReader(UTF_8)) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                given = Integer.parseInt(line);
                if (given == ORDERS_BEFORE_THE_KILL) {
                    // By its handle, which leaves the pipe open for what has been printed since.
                    process.toHandle().destroyForcibly();
                }
            }
        }
        process.waitFor();

        var next = new Autosaves(new UserFolder(home)).newest(9);
        assertThat(given).isGreaterThanOrEqualTo(ORDERS_BEFORE_THE_KILL);
        assertThat(next.games())
                .singleElement()
                .extracting(it -> it.game().record().entries().size())
                .isIn(given, given + 1);
        assertThat(next.problems()).isEmpty();
    }
}
