package tailskid.feature.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Health;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.testing.Campaigns;

class LedgerTest {
    @ParameterizedTest
    @CsvSource({"PHOTO, and get home", "BOMBING, and spare your machines", "RAID, and spare your machines"})
    void onlyWorkThatMustBeBroughtHomeIsWordedSo(MissionType kind, String ending) {
        ScheduledMission mission = new ScheduledMission(kind, "the bridge", List.of(), 600);

        assertThat(new InterceptionAims(mission).objective(Side.ALLIED)).endsWith(ending);
    }

    @ParameterizedTest
    @CsvSource({"LEFT_FOR_HOME, Completed", "SHOT_DOWN, 'Completed, all lost'"})
    void theStampSaysWhenNobodyCameBack(Status ending, String stamp) {
        List<SortieRecord> sorties = Stream.of(Side.values())
                .map(side -> new SortieRecord(side, "machine", List.of(), ending, 0, 0, List.of()))
                .toList();

        assertThat(Ledger.outcome(new FlownMission(ScheduledMission.RAID, true, sorties)))
                .isEqualTo(stamp);
    }

    @Test
    void aLossCountsOnceFromTheEndOfItsFight() {
        Campaign fight = Campaigns.until(Phase.FIGHT, Campaigns.april(1));
        Aircraft victim = fight.fight()
                .orElseThrow()
                .record()
                .game()
                .battle()
                .sky()
                .of(Side.ALLIED)
                .get(0);
        Campaign fought = Campaigns.after(
                fight, Campaigns.ending(fight, List.of(Campaigns.ends(victim, Status.SHOT_DOWN, Health.KILLED))));

        assertThat(fought.reports()).isEmpty();
        assertThat(List.of(fight, fought, Campaigns.until(Phase.EVENING, fought)))
                .extracting(it -> new Ledger(it.bulletin()).lossesSoFar(Side.ALLIED))
                .containsExactly(0, 1, 1);
    }
}
