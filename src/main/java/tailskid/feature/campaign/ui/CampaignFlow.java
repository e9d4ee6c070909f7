package tailskid.feature.campaign.ui;

import java.util.function.Consumer;
import tailskid.common.Words;
import tailskid.feature.campaign.Campaign;
import tailskid.feature.campaign.CampaignAutosaves;
import tailskid.feature.campaign.CampaignDefinition;
import tailskid.feature.campaign.CampaignFile;
import tailskid.feature.campaign.CampaignSaveFile;
import tailskid.feature.campaign.CampaignSetup;
import tailskid.feature.campaign.Headquarters;
import tailskid.feature.campaign.Ledger;
import tailskid.feature.campaign.Phase;
import tailskid.feature.campaign.Staffing;
import tailskid.store.library.Library;
import tailskid.store.save.Autosaver;
import tailskid.ui.shell.Shell;

/** Starts, resumes and saves campaigns. */
final class CampaignFlow {
    /** Each is replayed to be listed. Older ones come up as these are finished or discarded. */
    private static final int MOST_LISTED = 12;

    private final Shell shell;
    private final CampaignAutosaves autosaves;

    CampaignFlow(Shell shell) {
        this.shell = shell;
        autosaves = new CampaignAutosaves(shell.library().user());
    }

    /** A line for the home screen: how far the newest unfinished campaign has got, or else what there is to play. */
    String news() {
        CampaignDefinition first =
                Library.stock().section(CampaignFile.KIND).all().get(0).charter();
        return autosaves.newest(1).games().stream()
                .findFirst()
                .map(kept -> new Ledger(kept.campaign().bulletin()).progress())
                .orElse(first.name() + ", in " + Words.count(first.days().size(), "day"));
    }

    /** Shows the screen on which a campaign is begun or taken up again. */
    void open() {
        OpeningScreen screen = new OpeningScreen(
                shell, this, shell.library().section(CampaignFile.KIND).all());
        if (autosaves.ids().isEmpty()) {
            screen.fill(autosaves.newest(MOST_LISTED));
        } else {
            screen.fillSoon(() -> autosaves.newest(MOST_LISTED));
        }
        shell.show(screen);
    }

    /** Goes on with a campaign from a file. */
    void play(Campaign campaign) {
        String id = autosaves.newId();
        Consumer<Campaign> keeper = keeper(id);
        keeper.accept(campaign);
        show(campaign, keeper);
    }

    void begin(CampaignSetup setup, Staffing staffing) {
        shell.preferences()
                .rememberPlayers(staffing.commanders().stream()
                        .map(Staffing.Commander::name)
                        .toList());
        play(Campaign.start(setup, staffing, shell.freshSeed()));
    }

    void play(String id, Campaign campaign) {
        show(campaign, keeper(id));
    }

    void discard(String id) {
        shell.attempt("The campaign was not discarded", () -> {
                    autosaves.delete(id);
                    return id;
                })
                .ifPresent(gone -> open());
    }

    private void save(Campaign campaign) {
        String name =
                campaign.theatre().charter().id() + "-day-" + campaign.today().day() + ".json";
        shell.saveAs("campaign", name, file -> CampaignSaveFile.write(file, campaign));
    }

    private void show(Campaign campaign, Consumer<Campaign> keeper) {
        shell.show(new CampaignScreen(shell, new Headquarters(campaign, keeper), this::save));
        shell.noteUnchecked(campaign.today().fights());
    }

    private Consumer<Campaign> keeper(String id) {
        Autosaver<Campaign> autosaver = new Autosaver<>(
                autosaves,
                id,
                failure -> shell.toast("The campaign goes on, but is not being autosaved. " + failure.getMessage()));
        return campaign -> autosaver.keep(campaign, campaign.phase() == Phase.OVER);
    }
}
