package tailskid.files;

import java.nio.file.Path;
import java.time.Instant;
import tailskid.campaign.Campaign;

/** The autosaves of campaigns. */
public final class CampaignAutosaves extends AutosaveFolder<Campaign, CampaignAutosaves.Kept> {
    /** A campaign, as it was last written. */
    public record Kept(String id, Instant time, Campaign campaign) {}

    public CampaignAutosaves(UserFolder user) {
        super(user.campaignAutosaves());
    }

    @Override
    String text(Campaign campaign) {
        return CampaignSaveFile.text(campaign);
    }

    @Override
    Kept read(String id, Instant time, Path file) {
        return new Kept(id, time, CampaignSaveFile.read(file));
    }
}
