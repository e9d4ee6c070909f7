package tailskid.feature.campaign.ui;

import java.util.function.Consumer;
import java.util.function.LongSupplier;
import tailskid.common.Words;
import tailskid.feature.campaign.Campaign;
import tailskid.feature.campaign.CampaignAutosaves;
import tailskid.feature.campaign.CampaignDefinition;
import tailskid.feature.campaign.CampaignSaveFile;
import tailskid.feature.campaign.CampaignSetup;
import tailskid.feature.campaign.Headquarters;
import tailskid.feature.campaign.Ledger;
import tailskid.feature.campaign.Phase;
import tailskid.feature.campaign.Staffing;
import tailskid.store.json.FileException;
import tailskid.store.library.Library;
import tailskid.store.library.UserFolder;
import tailskid.ui.kit.FilePicker;
import tailskid.ui.shell.Shell;

/** Leads into a campaign, and does its dealings with files. */
public final class CampaignFlow {
    private final Shell shell;
    private final UserFolder user;
    private final LongSupplier seeds;
    private final FilePicker picker;
    private final Consumer<String> notices;
    private final CampaignAutosaves autosaves;
    private boolean failing;

    public CampaignFlow(Shell shell, UserFolder user, LongSupplier seeds, FilePicker picker, Consumer<String> notices) {
        this.shell = shell;
        this.user = user;
        this.seeds = seeds;
        this.picker = picker;
        this.notices = notices;
        autosaves = new CampaignAutosaves(user);
    }

    /** A line for the home screen: how far the newest unfinished campaign has got, or else what there is to play. */
    public String news() {
        CampaignDefinition first = Library.stock().campaigns().get(0).charter();
        return autosaves.list().stream()
                .findFirst()
                .map(kept -> new Ledger(kept.campaign().bulletin()).progress())
                .orElse(first.name() + ", in " + Words.count(first.days().size(), "day"));
    }

    /** Shows the screen on which a campaign is begun or taken up again. */
    public void open() {
        shell.show(new OpeningScreen(
                shell, this, Library.at(user.home()).campaigns(), autosaves.list(), autosaves.problems()));
    }

    /** Goes on with a campaign from a file. */
    public void play(Campaign campaign) {
        String id = autosaves.newId();
        keep(id, campaign);
        play(id, campaign);
    }

    void begin(CampaignSetup theatre, Staffing staffing) {
        play(Campaign.start(theatre, staffing, seeds.getAsLong()));
    }

    void play(String id, Campaign campaign) {
        shell.show(new CampaignScreen(shell, new Headquarters(campaign, step -> keep(id, step)), this::save));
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
        picker.toSave("Save campaign", user.saves().resolve(name))
                .flatMap(file -> shell.attempt("The campaign was not saved", () -> {
                    CampaignSaveFile.write(file, campaign);
                    return file;
                }))
                .ifPresent(file -> notices.accept("Saved as " + file.getFileName()));
    }

    /** Only the first of a run of failures is told. */
    private void keep(String id, Campaign campaign) {
        try {
            if (campaign.phase() == Phase.OVER) {
                autosaves.delete(id);
            } else {
                autosaves.write(id, campaign);
            }
            failing = false;
        } catch (FileException failure) {
            if (!failing) {
                notices.accept("The campaign goes on, but is not being autosaved. " + failure.getMessage());
            }
            failing = true;
        }
    }
}
