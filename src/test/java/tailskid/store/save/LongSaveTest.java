package tailskid.store.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Order;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Volley;
import tailskid.engine.rules.Move;
import tailskid.session.Lineup;
import tailskid.session.Table;
import tailskid.testing.Stock;

/** Whatever the game writes, it reads. */
class LongSaveTest {
    @Test
    @Tag("sweep")
    void theLargestScenarioFiringEveryGunToItsLastTurnReadsBack(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("epic.json");
        Table table = Table.start(
                epic(folder), Lineup.of(epic(folder).scenario()).watching().seats(), 1);
        while (!table.battle().isOver()) {
            table.give(circleAndFire(table.battle())).orThrow();
        }

        SaveFile.write(file, table.saved());

        assertThat(table.battle().turn()).isEqualTo(100);
        assertThat(Files.size(file)).isGreaterThan(8 << 20);
        assertThat(SaveFile.read(file).equals(table.saved())).isTrue();
    }

    /** Two lines of 24 that circle on the spot, under rules by which nothing ever hits. */
    private static Setup epic(Path folder) throws IOException {
        String guns = String.join(",", Collections.nCopies(6, "{mount: 'fixed', type: 'single', ammo: 99}"));
        Path scenario = Files.writeString(
                folder.resolve("scenario.json"), """
                { format: 1, id: 'epic', name: 'Epic', turnLimit: 100, level: 'basic',
                  types: [{ id: 'slow', name: 'Slow', side: 'allied', minSpeed: 6, maxSpeed: 6, diveSpeed: 6, maxClimb: 50,
                    maxDive: 100, ceiling: 5000, damageCapacity: 9, maneuver: { left: [0, 0, 0], right: [0, 0, 0] }, guns: [%s] }],
                  allied: { aircraft: [%s] }, german: { aircraft: [%s] },
                  victory: [{ winner: 'allied', text: 'Ahead.', when: [{ fact: 'ahead', who: 'allied' }] }] }
                """.formatted(guns, line("W", "SE"), line("U", "NW")));
        Path blanks = Files.writeString(
                folder.resolve("rules.json"),
                "{ format: 1, id: 'blanks', name: 'Blanks', gunnery: { jamOn: 0 }, hits: { single: [0] } }");
        return Stock.LIBRARY.withRules(Stock.LIBRARY.setup(scenario.toString()), blanks.toString());
    }

    private static String line(String row, String facing) {
        return IntStream.range(10, 34)
                .mapToObj(hex -> "{id: '%s%d', type: 'slow', start: {hex: '%s%d', facing: '%s', altitude: 1500}}"
                        .formatted(row, hex, row, hex, facing))
                .collect(Collectors.joining(","));
    }

    private static Order circleAndFire(Battle battle) {
        Decision decision = battle.decision().orElseThrow();
        String id = decision.aircraft().get(0);
        return decision instanceof Decision.Fire fire
                ? Order.Fire.of(id, Volley.best(battle.aircraft(id), fire.shotsOf(id), shot -> 1))
                : Order.Fly.of(id, new Move(6, 1500, "FR".repeat(6)));
    }
}
