package tailskid.feature.campaign;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tailskid.engine.map.Board;
import tailskid.store.json.Disk;
import tailskid.store.json.Document;
import tailskid.store.json.Field;
import tailskid.store.json.Json;
import tailskid.store.library.AvailableTypes;
import tailskid.store.library.FileKind;
import tailskid.store.library.Library;
import tailskid.store.library.MapFile;
import tailskid.store.library.RulesFile;
import tailskid.store.save.SaveFile;

/** A campaign in progress on disk. It holds everything by value, the day's fights included. */
public final class CampaignSaveFile {
    /** Written straight out, with no tree in between, because a campaign is saved after every order of a fight. */
    private record Contents(
            int format,
            CampaignSetup theatre,
            long seed,
            Staffing staffing,
            Roster muster,
            List<DayReport> reports,
            Today today) {}

    private CampaignSaveFile() {}

    public static Campaign read(Path file) {
        return FileKind.CAMPAIGN_SAVE.read(Document.of(file), Library.stock());
    }

    public static void write(Path file, Campaign campaign) {
        Disk.write(file, text(campaign));
    }

    /** Whether a file is meant as a saved campaign, sound or not. Refuses one that is not JSON at all. */
    public static boolean isSave(Path file) {
        return FileKind.of(Document.of(file))
                .filter(FileKind.CAMPAIGN_SAVE::equals)
                .isPresent();
    }

    public static String text(Campaign it) {
        return Json.write(
                new Contents(
                        FileKind.CAMPAIGN_SAVE.format(),
                        it.theatre(),
                        it.seed(),
                        it.staffing(),
                        it.muster(),
                        it.reports(),
                        it.today()),
                3);
    }

    public static Optional<Campaign> read(Field save) {
        Field theatre = save.get("theatre");
        AvailableTypes availableTypes = AvailableTypes.of(theatre.get("types"), List.of());
        Board board = MapFile.read(theatre.get("board")).orElse(null);
        RulesFile.read(theatre.get("rules").get("tables"))
                .ifPresent(tables -> new CampaignCheck(theatre.get("charter"), availableTypes, board, tables).check());
        save.get("today").get("fights").items().forEach(SaveFile::read);
        Optional<Campaign> campaign = save.as(Campaign.class);
        campaign.flatMap(CampaignAudit::objection)
                .ifPresent(fault -> save.get(fault.part()).reject(fault.reason(), "Load an earlier save."));
        return campaign;
    }
}
