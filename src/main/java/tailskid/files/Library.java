package tailskid.files;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import tailskid.aircraft.AircraftType;
import tailskid.aircraft.Side;
import tailskid.game.Setup;
import tailskid.game.scenario.Flyer;
import tailskid.game.scenario.Scenario;
import tailskid.map.Board;
import tailskid.rules.RuleTables;
import tailskid.rules.Rules;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The aircraft, scenarios, maps and rule tables that can be played. */
public final class Library {
    private static final Library STOCK = new Library();

    private final List<AircraftType> aircraft = load("aircraft", AircraftType.class, tree -> {});
    private final List<Scenario> scenarios = load("scenarios", Scenario.class, Library::completeScenario);
    private final Board board =
            load("assets/maps", Board.class, Library::splitHexes).get(0);
    private final RuleTables tables =
            load("assets/rules", RuleTables.class, tree -> {}).get(0);

    private Library() {}

    /** The shipped data alone. */
    public static Library stock() {
        return STOCK;
    }

    public static Library at(Path home) {
        return STOCK;
    }

    public List<AircraftType> aircraft() {
        return aircraft;
    }

    public List<Scenario> scenarios() {
        return scenarios;
    }

    public AircraftType aircraft(String id) {
        return aircraft.stream().filter(it -> it.id().equals(id)).findFirst().orElseThrow(() -> unknown(id));
    }

    public Setup setup(String id) {
        return setup(
                scenarios.stream().filter(it -> it.id().equals(id)).findFirst().orElseThrow(() -> unknown(id)));
    }

    public Setup setup(Scenario scenario) {
        List<AircraftType> types = scenario.flyers().stream()
                .map(Flyer::type)
                .distinct()
                .map(this::aircraft)
                .toList();
        return new Setup(scenario, board, new Rules(tables, scenario.level(), scenario.options()), types);
    }

    public RuleTables standardTables() {
        return tables;
    }

    public Board standardBoard() {
        return board;
    }

    private static FileException unknown(String id) {
        return new FileException(id, "is not in the library", "Check the spelling.");
    }

    private static <T> List<T> load(String folder, Class<T> type, Consumer<ObjectNode> complete) {
        return Shipped.list(folder).stream()
                .map(name -> {
                    ObjectNode tree = (ObjectNode) Json.MAPPER.readTree(Shipped.read(name));
                    complete.accept(tree);
                    return Json.MAPPER.treeToValue(tree, type);
                })
                .toList();
    }

    private static void completeScenario(ObjectNode tree) {
        fill(tree, "{'map':'western-front','turnLimit':30,'level':'tournament','options':[]}");
        for (Side side : Side.values()) {
            fill(tree.get(side.id()), "{'balloons':[],'guns':{},'missions':[]}");
            for (JsonNode flyer : tree.get(side.id()).get("aircraft")) {
                fill(flyer, "{'rank':'none','mayFireAtBalloons':true}");
                fill(flyer.get("start"), "{'turn':1}");
            }
        }
        tree.get("victory").forEach(rule -> fill(rule, "{'when':[]}"));
    }

    private static void fill(JsonNode node, String defaults) {
        Json.MAPPER.readTree(defaults.replace('\'', '"')).forEachEntry(((ObjectNode) node)::putIfAbsent);
    }

    private static void splitHexes(ObjectNode tree) {
        ObjectNode scenery = (ObjectNode) tree.get("scenery");
        List.of("germanTrench", "alliedTrench").forEach(key -> tree.set(key, split(tree.get(key))));
        List.of("river", "villages", "bridges").forEach(key -> scenery.set(key, split(scenery.get(key))));
        scenery.set(
                "roads",
                Json.MAPPER.valueToTree(
                        scenery.get("roads").valueStream().map(Library::split).toList()));
    }

    private static JsonNode split(JsonNode labels) {
        return Json.MAPPER.valueToTree(labels.asString().split(" "));
    }
}
