package tailskid.feature.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Skill;
import tailskid.testing.Campaigns;
import tailskid.testing.Pad;

class HeadquartersTest {
    @Test
    void aSheetIsRefusedUntilEveryMissionIsMannedOrScratched() {
        PlanningSheet sheet = commanding("25-squadron", "60-squadron").sheet();
        sheet.put(0, 0, sheet.idle().get(0));
        sheet.put(1, 0, sheet.idle().get(0));
        assertThat(sheet.refusal()).contains("“Bomb the river bridge” has no aircraft");

        sheet.rows().get(2).options().get(1).choose().run();

        assertThat(sheet.refusal()).isEmpty();
        assertThat(sheet.summary()).isEqualTo("2 missions, worth 6 points if all succeed");
        assertThat(sheet.rows()).as("a scratch makes room for a patrol").hasSize(6);
    }

    @Test
    void aComputerCommanderPencilsInHisOwnSquadron() {
        assertThat(commanding("60-squadron").sheet().rows().stream().flatMap(row -> row.flight().stream()))
                .isNotEmpty()
                .allMatch(crew -> crew.pilot().squadron().equals("25-squadron"));
    }

    @Test
    void aPlayerWithOneEnemyPilotMustLookAwayToo() {
        Headquarters headquarters = commanding("jasta-11");
        assertThat(headquarters.handOver()).isEmpty();

        headquarters.give(new CampaignOrder.Enrol("60-squadron-pilot-1", "Kim Lee", "Kim"));

        assertThat(headquarters.handOver()).contains(Side.GERMAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            damage 6|No repairs so far. 1 more hit would cost 1 day.
            damage 7 engine-damaged|3 days in the shop: over half damage and critical hit.
            """)
    void thePadSaysWhatDamageWillCost(String pad, String words) {
        assertThat(Ledger.cost(Campaigns.APRIL.charter().terms().repairs(), Pad.of("albatros-d3", pad)))
                .isEqualTo(words);
    }

    private static Headquarters commanding(String... squadrons) {
        List<Staffing.Commander> people = Stream.of(squadrons)
                .map(id -> new Staffing.Commander(id, "Alex"))
                .toList();
        return new Headquarters(
                Campaign.start(Campaigns.APRIL, new Staffing(people, Skill.NOVICE, Skill.NOVICE), 1), step -> {});
    }
}
