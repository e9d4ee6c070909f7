package tailskid.feature.campaign;

import java.nio.file.Path;
import java.time.Instant;
import tailskid.store.library.UserFolder;
import tailskid.store.save.AutosaveFolder;

/** The autosaves of campaigns. */
public final class CampaignAutosaves extends AutosaveFolder<Campaign, CampaignAutosaves.Kept> {
    /** An autosaved campaign. */
    public record Kept(String id, Instant time, Campaign campaign) {}

    public CampaignAutosaves(UserFolder user) {
        super(user.autosaves().resolve("campaigns"));
    }

    @Override
    protected String text(Campaign campaign) {
        return CampaignSaveFile.text(campaign);
    }

    @Override
    protected Kept read(String id, Instant time, Path file) {
        return new Kept(id, time, CampaignSaveFile.read(file));
    }
}
