package tailskid.feature.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.game.SavedGame;
import tailskid.store.json.Problem;
import tailskid.testing.Campaigns;
import tailskid.testing.Samples;
import tailskid.testing.Stock;

class CampaignFileTest {
    private static final String APRIL = Samples.shipped("campaigns/bloody-april.json");

    @Test
    void theShippedCampaignPassesThePlayersValidator() {
        assertThat(Stock.LIBRARY.validate(Path.of("campaigns/bloody-april.json")))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "fe2b"|"fe-2b"|squadrons[0].aircraft[0].type|Did you mean "fe2b"?
            "60-squadron"|"25-squadron"|squadrons[1].id|is used twice
            "german"|"allied"|squadrons|none is German
            "arrives": 3|"arrives": 8|squadrons[0].aircraft[1].arrives|day 8 is after the last
            "count": 8|"arrives": 2|squadrons[0].aircraft|has none on the first day
            "K17"|"K17 K18"|days[0].missions[2].hexes|must be a single hex
            "K17"|"K49"|days[0].missions[2].hexes[0]|is off the map
            2600|2000|days[0].missions[0].altitude|too low for photographs
            2600|4000|days[0].missions[0]|no Allied aircraft can fly this mission
            """)
    void aFaultIsNamedWithItsField(String old, String replacement, String field, String words) {
        assertThat(Samples.problems(CampaignFile.KIND, Samples.edited(APRIL, old, replacement)))
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.field()).isEqualTo(field);
                    assertThat(problem.toString()).contains(words);
                });
    }

    @Test
    void savingAndLoadingAtAnyStepChangesNothing() {
        List<Campaign> steps = Campaigns.byChance(3);

        assertThat(steps).extracting(Campaign::phase).contains(Phase.values());
        steps.forEach(step -> assertThat(reloaded(step)).isEqualTo(step));
    }

    @Test
    void aFightSavedHalfWayEndsAsItWouldHave() {
        Campaign begun = Campaigns.until(Phase.FIGHT, Campaigns.april(2));
        CampaignOrder.RecordFight whole = (CampaignOrder.RecordFight) CampaignAutopilot.USUAL.next(begun);
        SavedGame half = new SavedGame(
                whole.game().record().upTo(7), begun.fight().orElseThrow().seats());
        Campaign resumed = reloaded(Campaigns.after(begun, new CampaignOrder.RecordFight(half)));

        assertThat(resumed.fight()).contains(half);
        assertThat(Campaigns.after(resumed, CampaignAutopilot.USUAL.next(resumed)))
                .isEqualTo(Campaigns.after(begun, whole));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "id": "jasta-11-pilot-2"|"id": "jasta-11-pilot-1"|muster
            "day": 1|"day": 2|reports
            "phase": "fight"|"phase": "interception"|today
            """)
    void aSaveThatDoesNotHangTogetherIsRefused(String old, String replacement, String field) {
        String save = CampaignSaveFile.text(Campaigns.until(Phase.FIGHT, Campaigns.april(2)));

        assertThat(Samples.problems(CampaignSaveFile.KIND, Samples.edited(save, old, replacement)))
                .extracting(Problem::field)
                .containsExactly(field);
    }

    @Test
    void aSaveOfTheFirstFormatStillOpensInItsFightAndPlaysOn() {
        Campaign old = CampaignSaveFile.read(Path.of("src/test/resources/fixtures/campaign-save-1-patrol.json"));

        assertThat(old.fight().orElseThrow().record().setup().scenario().name()).isEqualTo("Patrol the lines");
        assertThat(Campaigns.until(Phase.OVER, old).reports()).hasSize(7);
    }

    private static Campaign reloaded(Campaign campaign) {
        return Samples.read(CampaignSaveFile.KIND, CampaignSaveFile.text(campaign));
    }
}
