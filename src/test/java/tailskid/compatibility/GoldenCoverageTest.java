package tailskid.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tailskid.engine.aircraft.Status;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Step;
import tailskid.feature.campaign.Campaign;
import tailskid.feature.campaign.CampaignSaveFile;
import tailskid.store.save.SaveFile;

/** The golden files vouch only for what they hold, so they must hold everything. */
class GoldenCoverageTest {

    private static final List<Enum<?>> NEVER_STORED = List.of(
            // A status is stored only when a sortie ends, and these two come before that.
            Status.WAITING,
            Status.FLYING,
            // A game starts in this step, so no event ever begins it.
            Step.SET_UP);

    @Test
    void everyOrderEventKeyAndWordIsInSomeGoldenFile() {
        Set<String> missing = Vocabulary.reachableFrom(SavedGame.class, Campaign.class);

        GoldenFiles.games().forEach(file -> missing.removeAll(Vocabulary.heldBy(SaveFile.read(file))));
        GoldenFiles.campaigns().forEach(file -> missing.removeAll(Vocabulary.heldBy(CampaignSaveFile.read(file))));

        assertThat(missing)
                .as("In no golden file. Add a save that holds it to fixtures/golden")
                .containsExactlyInAnyOrderElementsOf(
                        NEVER_STORED.stream().map(Vocabulary::term).toList());
    }
}
