package tailskid.feature.campaign.ui;

import java.util.List;
import tailskid.feature.campaign.CampaignFile;
import tailskid.feature.campaign.CampaignSaveFile;
import tailskid.store.library.FileKind;
import tailskid.ui.shell.Feature;
import tailskid.ui.shell.MenuTile;
import tailskid.ui.shell.Shell;

/** Campaigns. */
public final class CampaignFeature implements Feature {
    private static final MenuTile.Icon ICON = new MenuTile.Icon(
            "M6 4H34Q37 4 37 7V34Q37 37 34 37H6Q3 37 3 34V7Q3 4 6 4ZM5.5 14V34.5H34.5V14Z",
            "M9 17.5H14.5V23H9ZM17.2 17.5H22.8V23H17.2ZM25.5 17.5H31V23H25.5ZM9 26H14.5V31.5H9Z");

    @Override
    public List<FileKind<?>> fileKinds() {
        return List.of(CampaignFile.KIND, CampaignSaveFile.KIND);
    }

    @Override
    public void install(Shell shell, Hooks hooks) {
        CampaignFlow flow = new CampaignFlow(shell);
        hooks.addTile(
                new MenuTile("campaign", "Campaign", "", ICON, flow::open, () -> new MenuTile.News(flow.news(), "")));
        hooks.opens(CampaignSaveFile.KIND, (file, campaign) -> flow.play(campaign));
    }
}
