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

    private ScenarioFile() {}

    /** The file for a scenario, with every default spelt out, and any aircraft types that should travel with it. */
    static String text(Scenario scenario, List<AircraftType> types) {
        ObjectNode tree = Json.MAPPER.valueToTree(scenario);
        if (!types.isEmpty()) {
            tree.set("types", Json.MAPPER.valueToTree(types));
        }
        return KIND.format().text(tree, 3);
    }

    public static void write(Path file, Scenario scenario, List<AircraftType> types) {
        Disk.write(file, text(scenario, types));
    }

    /** All that would be wrong with a scenario's file, without writing it. */
    public static List<Problem> problems(Scenario scenario, List<AircraftType> types, Library library) {
        try {
            byte[] bytes = text(scenario, types).getBytes(StandardCharsets.UTF_8);
            KIND.read(new Document(scenario.id(), bytes), library);
            return List.of();
        } catch (FileException refusal) {
            return refusal.problems();
        }
    }

    public static Optional<Setup> read(Field file, Library library) {
        AvailableTypes availableTypes = AvailableTypes.of(file.get("types"), library.aircraft());
        file.drop("types");
        List<String> maps = library.boards().stream().map(Board::id).toList();
        Optional<Board> board = file.get("map").oneOf(maps, "a known map").map(library::board);
        new ScenarioCheck(file, availableTypes, board.orElse(null), library.standardTables()).check();
        Optional<Setup> setup = file.as(Scenario.class).map(scenario -> library.setup(scenario, availableTypes::get));
        if (!file.document().isShipped()
                && setup.filter(ScenarioFile::isForegone).isPresent()) {
            file.get("victory")
                    .reject("settles the game before the first move", "Give at least two results that can come about.");
        }
        return setup;
    }

    private static boolean isForegone(Setup setup) {
        List<VictoryRule> victory = setup.scenario().victory();
        return victory.isEmpty()
                || victory.get(0).when().isEmpty()
                || Game.start(setup, 0).game().battle().isOver();
    }
}
