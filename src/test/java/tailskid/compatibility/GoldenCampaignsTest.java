package tailskid.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tailskid.feature.campaign.Campaign;
import tailskid.feature.campaign.CampaignSaveFile;
import tailskid.feature.campaign.Phase;
import tailskid.testing.Campaigns;

/** A campaign that a release saved opens whole in every later one, and can be finished there. */
class GoldenCampaignsTest {

    @TempDir
    Path home;

    static List<Path> campaigns() {
        return GoldenFiles.campaigns();
    }

    @ParameterizedTest
    @MethodSource("campaigns")
    void losesNothingWhenWrittenAgain(Path file) {
        Campaign saved = CampaignSaveFile.read(file);
        Path copy = home.resolve("copy.json");

        CampaignSaveFile.write(copy, saved);

        assertThat(JsonLeaves.lost(file, copy)).isEmpty();
        assertThat(CampaignSaveFile.read(copy)).isEqualTo(saved);
    }

    @ParameterizedTest
    @MethodSource("campaigns")
    void playsOnToTheEndWithItsReportsKept(Path file) {
        Campaign old = CampaignSaveFile.read(file);

        Campaign over = Campaigns.until(Phase.OVER, old);

        assertThat(over.bulletin().result()).isNotNull();
        assertThat(over.reports().subList(0, old.reports().size())).isEqualTo(old.reports());
    }
}
