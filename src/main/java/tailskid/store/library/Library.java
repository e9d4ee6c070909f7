package tailskid.store.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.game.Setup;
import tailskid.engine.map.Board;
import tailskid.engine.rules.RuleTables;
import tailskid.engine.rules.Rules;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Scenario;
import tailskid.feature.campaign.CampaignSetup;
import tailskid.feature.workshop.Design;
import tailskid.feature.workshop.DesignFile;
import tailskid.feature.workshop.StockType;
import tailskid.feature.workshop.Workshop;
import tailskid.feature.workshop.proving.ProvingGround;
import tailskid.store.json.Document;
import tailskid.store.json.FileException;
import tailskid.store.json.Json;
import tailskid.store.json.Problem;

/**
 * The aircraft, scenarios, campaigns, maps and rule tables that can be played. Each folder is read once, when it is first wanted;
 * to see later changes, make a new library.
 */
public final class Library {
    private static final Library STOCK = new Library();

    private final LibrarySection<AircraftType> aircraft;
    private final LibrarySection<Design> designs;
    private final LibrarySection<Setup> scenarios;
    private final LibrarySection<CampaignSetup> campaigns;
    private final LibrarySection<Board> boards;
    private final LibrarySection<RuleTables> tables;

    private Library() {
        aircraft = LibrarySection.shipped(FileKind.AIRCRAFT, "aircraft", AircraftType::id, this, this::readAircraft);
        designs = LibrarySection.shipped(FileKind.DESIGN, "assets/designs", Design::id, this);
        scenarios = LibrarySection.shipped(
                FileKind.SCENARIO, "scenarios", setup -> setup.scenario().id(), this);
        campaigns = LibrarySection.shipped(
                FileKind.CAMPAIGN, "campaigns", it -> it.charter().id(), this);
        boards = LibrarySection.shipped(FileKind.MAP, "assets/maps", Board::id, this);
        tables = LibrarySection.shipped(FileKind.RULES, "assets/rules", RuleTables::id, this);
    }

    private Library(UserFolder user) {
        aircraft = STOCK.aircraft.plus(List.of(user.aircraft(), user.designs()), this::readAircraft);
        designs = STOCK.designs.plus(user.designs(), this);
        scenarios = STOCK.scenarios.plus(user.scenarios(), this);
        campaigns = STOCK.campaigns.plus(user.campaigns(), this);
        boards = STOCK.boards.plus(user.maps(), this);
        tables = STOCK.tables.plus(user.rules(), this);
    }

    /** The shipped data alone. */
    public static Library stock() {
        return STOCK;
    }

    /** The shipped data, and a player's own. */
    public static Library at(Path home) {
        return new Library(new UserFolder(home));
    }

    public List<AircraftType> aircraft() {
        return aircraft.all();
    }

    /** The path may be that of a design, which is then built. */
    public AircraftType aircraft(String idOrPath) {
        return aircraft.find(idOrPath);
    }

    /** A stock type's design is based on that type, and so gives its pad. */
    public Design design(String idOrPath) {
        Design design = designs.find(idOrPath);
        return STOCK.designs.all().contains(design) ? design.withBase(design.id()) : design;
    }

    /** A workshop that knows the stock types. */
    public static Workshop workshop() {
        return new Workshop(STOCK.designs.all().stream()
                .map(design -> new StockType(STOCK.aircraft.get(design.id()), design))
                .toList());
    }

    /** A proving ground with the stock types and scenarios, under the tournament rules. */
    public static ProvingGround provingGround() {
        return new ProvingGround(
                STOCK.standardBoard(),
                Rules.tournament(STOCK.standardTables()),
                STOCK.aircraft(),
                STOCK.scenarios.all());
    }

    Map<String, Path> ownRuleFiles() {
        return tables.files();
    }

    public Map<String, Path> ownAircraftFiles() {
        return aircraft.files();
    }

    public AircraftType readAircraft(Document document) {
        return FileKind.DESIGN.fits(document)
                ? DesignFile.build(FileKind.DESIGN.read(document, this))
                : FileKind.AIRCRAFT.read(document, this);
    }

    public List<Scenario> scenarios() {
        return scenarios.all().stream().map(Setup::scenario).toList();
    }

    public Setup setup(String scenarioIdOrPath) {
        return scenarios.find(scenarioIdOrPath);
    }

    /** A scenario under the standard tables, with any types that came in its file and otherwise the library's. */
    public Setup setup(Scenario scenario) {
        Map<String, AircraftType> own = scenarios.all().stream()
                .filter(setup -> setup.scenario().id().equals(scenario.id()))
                .flatMap(setup -> setup.types().stream())
                .collect(Collectors.toMap(AircraftType::id, type -> type));
        return setup(scenario, id -> own.containsKey(id) ? own.get(id) : aircraft.get(id));
    }

    Setup setup(Scenario scenario, Function<String, AircraftType> types) {
        return new Setup(
                scenario,
                board(scenario.map()),
                new Rules(standardTables(), scenario.level(), scenario.options()),
                scenario.flyers().stream()
                        .map(Flyer::type)
                        .distinct()
                        .map(types)
                        .toList());
    }

    /** The same game under house rules, which are refused if the scenario cannot be played by them. */
    public Setup withRules(Setup setup, String idOrPath) {
        Rules rules = new Rules(
                tables.find(idOrPath), setup.rules().level(), setup.rules().options());
        Document scenario =
                new Document(idOrPath, Json.write(setup.scenario(), 0).getBytes(UTF_8));
        new ScenarioCheck(
                        scenario.root(),
                        AvailableTypes.of(scenario.root().get("types"), setup.types()),
                        setup.board(),
                        rules.tables())
                .check();
        if (!scenario.root().isSound()) {
            throw new FileException(scenario.refusal().problems().stream()
                    .map(it -> Problem.of(
                            idOrPath,
                            "does not suit " + setup.scenario().name() + ": " + it.cause(),
                            "Change the rules or the scenario."))
                    .toList());
        }
        return setup.with(rules);
    }

    public List<CampaignSetup> campaigns() {
        return campaigns.all();
    }

    public CampaignSetup campaign(String idOrPath) {
        return campaigns.find(idOrPath);
    }

    public List<RuleTables> tables() {
        return tables.all();
    }

    public RuleTables standardTables() {
        return STOCK.tables.get("standard");
    }

    public List<Board> boards() {
        return boards.all();
    }

    public Board standardBoard() {
        return STOCK.board("western-front");
    }

    public Board board(String id) {
        return boards.get(id);
    }

    /** What is wrong with the player's files that were left out. */
    public List<Problem> problems() {
        return Stream.of(aircraft, scenarios, campaigns, boards, tables)
                .flatMap(section -> section.problems().stream())
                .toList();
    }

    /** Every problem with a file of any kind. */
    public List<Problem> validate(Path file) {
        try {
            Document document = Document.of(file);
            FileKind.named(document).read(document, this);
            return List.of();
        } catch (FileException e) {
            return e.problems();
        }
    }
}
