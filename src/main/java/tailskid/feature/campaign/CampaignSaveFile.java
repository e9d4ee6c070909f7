package tailskid.feature.campaign;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tailskid.engine.map.Board;
import tailskid.store.json.Disk;
import tailskid.store.json.Field;
import tailskid.store.library.AvailableTypes;
import tailskid.store.library.FileKind;
import tailskid.store.library.MapFile;
import tailskid.store.library.OptionsCheck;
import tailskid.store.library.RulesFile;
import tailskid.store.save.SaveFile;

/** A campaign in progress on disk. It holds everything by value, the day's fights included. */
public final class CampaignSaveFile {
    public static final FileKind<Campaign> KIND = FileKind.<Campaign>standalone("campaign-save", CampaignSaveFile::read)
            .holdingAGame();

    private CampaignSaveFile() {}

    public static Campaign read(Path file) {
        return KIND.read(file);
    }

    public static void write(Path file, Campaign campaign) {
        Disk.write(file, text(campaign));
    }

    public static String text(Campaign campaign) {
        return KIND.format().text(campaign, 3);
    }

    public static Optional<Campaign> read(Field save) {
        Field setup = save.get("theatre");
        AvailableTypes availableTypes = AvailableTypes.of(setup.get("types"), List.of());
        Board board = MapFile.read(setup.get("board")).orElse(null);
        OptionsCheck.check(setup.get("rules").get("options"));
        RulesFile.read(setup.get("rules").get("tables"))
                .ifPresent(tables -> new CampaignCheck(setup.get("charter"), availableTypes, board, tables).check());
        save.get("today").get("fights").items().forEach(SaveFile::read);
        Optional<Campaign> campaign = save.as(Campaign.class);
        campaign.flatMap(CampaignAudit::objection)
                .ifPresent(fault -> save.get(fault.part()).reject(fault.reason(), "Load an earlier save."));
        return campaign;
    }
}
