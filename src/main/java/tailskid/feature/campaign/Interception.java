package tailskid.feature.campaign;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.engine.map.Board;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Force;
import tailskid.engine.scenario.GunAllowance;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.Start;

/** Sets up the fight between a mission and the flight sent against it, as an ordinary scenario. */
final class Interception {
    static final String MISSION = "mission";
    static final String ORIGIN = "campaign";

    /** Rows between the target and each flight at the start: about one move for the Allies, and two for the Germans. */
    private static final int RUN_IN = 9;

    private static final int STAND_OFF = 11;

    private static final int ESCORT_HEIGHT = 200;
    private static final int GERMAN_HEIGHT = 100;
    private static final int RAID_HEXES = 15;

    private final Campaign campaign;
    private final CampaignSetup theatre;
    private final ScheduledMission job;
    private final List<Aircrew> allies;
    private final List<Aircrew> germans;

    Interception(Campaign campaign, PlannedMission mission, List<String> flight) {
        this.campaign = campaign;
        theatre = campaign.theatre();
        job = mission.job();
        allies = campaign.crews(Side.ALLIED, mission.flight());
        germans = campaign.crews(Side.GERMAN, flight);
    }

    SavedGame begin() {
        List<AircraftType> types = Stream.concat(allies.stream(), germans.stream())
                .map(Aircrew::type)
                .distinct()
                .toList();
        Setup setup = new Setup(scenario(), theatre.board(), theatre.rules(), types);
        long seed = campaign.dice().fight(campaign.today().flown().size());
        List<Seat> seats = Stream.concat(
                        seats(setup.scenario(), Side.ALLIED, allies), seats(setup.scenario(), Side.GERMAN, germans))
                .toList();
        return new SavedGame(GameRecord.begin(setup, seed), seats).from(ORIGIN);
    }

    private Scenario scenario() {
        CampaignDefinition charter = theatre.charter();
        CampaignDefinition.Day day = charter.day(campaign.today().day());
        InterceptionAims aims = new InterceptionAims(job);
        return new Scenario(
                charter.id(),
                job.title(),
                day.date(),
                charter.name(),
                day.note(),
                null,
                null,
                charter.map(),
                Side.ALLIED,
                charter.terms().turnLimit(),
                charter.level(),
                charter.options(),
                new Force(
                        aims.objective(Side.ALLIED),
                        flyers(Side.ALLIED, allies),
                        List.of(),
                        GunAllowance.NONE,
                        missions()),
                Force.of(aims.objective(Side.GERMAN), flyers(Side.GERMAN, germans)),
                aims.victory());
    }

    private List<Mission> missions() {
        List<String> workers =
                allies.stream().filter(this::works).map(Aircrew::id).toList();
        List<Mission.Target> targets =
                job.hexes().isEmpty() ? List.of() : List.of(new Mission.Target(job.target(), job.hexes()));
        Integer needed =
                job.kind() == MissionType.RAID && targets.isEmpty() ? Math.min(RAID_HEXES, target().size()) : null;
        return job.kind().work().stream()
                .map(work -> new Mission(MISSION, work, workers, targets, needed))
                .toList();
    }

    private boolean works(Aircrew crew) {
        return job.kind() != MissionType.PATROL && allies.contains(crew) && job.suits(crew.type());
    }

    private List<Hex> target() {
        return job.hexes().isEmpty() ? theatre.board().germanTrench().hexes() : job.hexes();
    }

    private List<Flyer> flyers(Side side, List<Aircrew> crews) {
        return IntStream.range(0, crews.size())
                .mapToObj(place -> flyer(side, crews.get(place), place))
                .toList();
    }

    /** Whoever has work presses on until the shop is certain. The others break off while one more hit would mean it. */
    private Flyer flyer(Side side, Aircrew crew, int place) {
        Airman pilot = crew.pilot();
        int breaksOffAt = crew.type().halfCapacity() + (works(crew) ? 1 : 0);
        return new Flyer(
                crew.id(),
                crew.type().id(),
                pilot.name(),
                pilot.callsign(),
                pilot.rank(),
                Start.at(position(side, crew, place), null),
                true,
                null,
                breaksOffAt);
    }

    /** Each flight is in line abreast, heading for the target from its own side. */
    private Position position(Side side, Aircrew crew, int place) {
        Board board = theatre.board();
        Hex middle = target().get(target().size() / 2);
        int spread = campaign.terms().largestFlight();
        int column = Math.max(1, Math.min(middle.column(), board.columns() - 1 - spread)) + place;
        boolean allied = side == Side.ALLIED;
        int row = allied
                ? Math.min(board.rows() - 2, Math.max(2, middle.row() + RUN_IN))
                : Math.min(board.rows() - 3, Math.max(1, middle.row() - STAND_OFF));
        int above = allied ? (works(crew) || job.kind() == MissionType.PATROL ? 0 : ESCORT_HEIGHT) : GERMAN_HEIGHT;
        return new Position(
                Hex.at(row, column),
                side.homeEdge().inward(),
                Math.min(crew.type().ceiling(), job.altitude() + above));
    }

    /** One for each person with a pilot in the flight, and one for the computer. */
    private Stream<Seat> seats(Scenario scenario, Side side, List<Aircrew> crews) {
        Staffing staffing = campaign.staffing();
        return crews.stream()
                .collect(Collectors.groupingBy(
                        crew -> staffing.player(crew.pilot()),
                        LinkedHashMap::new,
                        Collectors.mapping(Aircrew::id, Collectors.toList())))
                .entrySet()
                .stream()
                .map(held -> held.getKey()
                        .map(name -> Seat.person(name, scenario, side))
                        .orElseGet(() -> Seat.computer(staffing.skill(side), scenario, side))
                        .flying(held.getValue()));
    }
}
