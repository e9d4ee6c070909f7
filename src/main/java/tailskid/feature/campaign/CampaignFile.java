package tailskid.feature.campaign;

import java.util.List;
import java.util.Optional;
import tailskid.engine.map.Board;
import tailskid.engine.rules.Rules;
import tailskid.store.json.Field;
import tailskid.store.library.AvailableTypes;
import tailskid.store.library.FileKind;
import tailskid.store.library.Library;

/** A campaign on disk. */
public final class CampaignFile {
    public static final FileKind<CampaignSetup> KIND = FileKind.of("campaign", CampaignFile::read)
            .keptIn(
                    "campaigns",
                    user -> user.home().resolve("campaigns"),
                    it -> it.charter().id());

    private CampaignFile() {}

    static Optional<CampaignSetup> read(Field file, Library library) {
        AvailableTypes availableTypes = AvailableTypes.of(file.get("types"), library.aircraft());
        file.drop("types");
        List<String> maps = library.boards().stream().map(Board::id).toList();
        Optional<Board> board = file.get("map").oneOf(maps, "a known map").map(library::board);
        new CampaignCheck(file, availableTypes, board.orElse(null), library.standardTables()).check();
        return file.as(CampaignDefinition.class)
                .map(definition -> new CampaignSetup(
                        definition,
                        board.orElseThrow(),
                        new Rules(library.standardTables(), definition.level(), definition.options()),
                        definition.squadrons().stream()
                                .flatMap(squadron -> squadron.aircraft().stream())
                                .map(Squadron.Batch::type)
                                .distinct()
                                .map(availableTypes::get)
                                .toList()));
    }
}
