package tailskid.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Setup;
import tailskid.engine.rules.Balloon;
import tailskid.store.library.Library;

class PilotTallyTest {

    @Test
    void theTalliesAccountForEveryRoundFiredAndEveryBalloonLost() {
        Setup setup = Library.stock().setup("luke-balloon-buster");
        Table table = Table.start(setup, Lineup.of(setup.scenario()).watching().seats(), 3);
        while (!table.battle().isOver()) {
            table.give(table.automaticOrder().orElseThrow().get());
        }
        List<PilotTally> tallies = PilotTally.of(table);

        assertThat(tallies)
                .extracting(tally -> tally.aircraft().id())
                .containsExactly("luke", "wehner", "fokker-1", "fokker-2", "fokker-3");
        assertThat(tallies).anyMatch(tally -> tally.hitsGiven() > 0);
        assertThat(tallies).allSatisfy(tally -> assertThat(tally.shots()).isEqualTo(roundsSpent(tally.aircraft())));
        assertThat((long) tallies.get(0).balloons())
                .isEqualTo(table.battle().sky().balloons().stream()
                        .filter(Balloon::isDestroyed)
                        .count());
    }

    private static int roundsSpent(Aircraft aircraft) {
        return aircraft.guns().stream()
                .mapToInt(gun -> gun.gun().ammo() - gun.ammo())
                .sum();
    }
}
