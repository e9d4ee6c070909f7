package tailskid.store.library;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.game.Game;
import tailskid.engine.game.Setup;
import tailskid.engine.map.Board;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.VictoryRule;
import tailskid.store.json.Disk;
import tailskid.store.json.Document;
import tailskid.store.json.Field;
import tailskid.store.json.FileException;
import tailskid.store.json.Json;
import tailskid.store.json.Problem;
import tools.jackson.databind.node.ObjectNode;

/** A scenario on disk. {@link Library} reads them. */
public final class ScenarioFile {
    public static final FileKind<Setup> KIND = FileKind.of("scenario", ScenarioFile::read)
            .keptIn(
                    "scenarios",
                    UserFolder::scenarios,
                    setup -> setup.scenario().id());

    private static final String OWN_MAP = "ownMap";

    private ScenarioFile() {}

    /** The file for a scenario, with every default spelt out, and any types and map that should travel with it. */
    static String text(Scenario scenario, List<AircraftType> types, Optional<Board> map) {
        ObjectNode tree = Json.MAPPER.valueToTree(scenario);
        if (!types.isEmpty()) {
            tree.set("types", Json.MAPPER.valueToTree(types));
        }
        map.ifPresent(board -> tree.set(OWN_MAP, Json.MAPPER.valueToTree(board)));
        return KIND.format().text(tree, 3);
    }

    public static void write(Path file, Scenario scenario, List<AircraftType> types, Optional<Board> map) {
        Disk.write(file, text(scenario, types, map));
    }

    /** All that would be wrong with a scenario's file, without writing it. */
    public static List<Problem> problems(
            Scenario scenario, List<AircraftType> types, Optional<Board> map, Library library) {
        try {
            byte[] bytes = text(scenario, types, map).getBytes(StandardCharsets.UTF_8);
            KIND.read(new Document(scenario.id(), bytes), library);
            return List.of();
        } catch (FileException refusal) {
            return refusal.problems();
        }
    }

    public static Optional<Setup> read(Field file, Library library) {
        AvailableTypes availableTypes = AvailableTypes.of(file.get("types"), library.aircraft());
        file.drop("types");
        Optional<Board> board = file.get(OWN_MAP).isGiven() ? ownMap(file) : knownMap(file, library);
        file.drop(OWN_MAP);
        new ScenarioCheck(file, availableTypes, board.orElse(null), library.standardTables()).check();
        Optional<Setup> setup = file.as(Scenario.class)
                .flatMap(scenario -> board.map(map -> library.setup(scenario, map, availableTypes::get)));
        if (!file.document().isShipped()
                && setup.filter(ScenarioFile::isForegone).isPresent()) {
            file.get("victory")
                    .reject("settles the game before the first move", "Give at least two results that can come about.");
        }
        return setup;
    }

    private static Optional<Board> knownMap(Field file, Library library) {
        List<String> maps = library.boards().stream().map(Board::id).toList();
        return file.get("map").oneOf(maps, "a known map").map(library::board);
    }

    private static Optional<Board> ownMap(Field file) {
        Field own = file.get(OWN_MAP);
        own.get("id").text().ifPresent(id -> file.get("map").oneOf(List.of(id), "the id of the map in \"ownMap\""));
        return MapFile.read(own);
    }

    private static boolean isForegone(Setup setup) {
        List<VictoryRule> victory = setup.scenario().victory();
        return victory.isEmpty()
                || victory.get(0).when().isEmpty()
                || Game.start(setup, 0).game().battle().isOver();
    }
}
