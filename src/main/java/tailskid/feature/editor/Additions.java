package tailskid.feature.editor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import tailskid.common.Lists;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Rank;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Board;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Cloud;
import tailskid.engine.rules.RuleLevel;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Force;
import tailskid.engine.scenario.Mission;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.Start;
import tailskid.engine.scenario.VictoryRule;
import tailskid.engine.scenario.Winner;
import tailskid.store.library.FreeIds;
import tailskid.store.library.Library;

/** Adds things to a draft, each in a likely place and selected, so that it has only to be adjusted. */
public record Additions(Draft draft) {
    private static final int AIRCRAFT_ALTITUDE = 1500;
    private static final int BALLOON_ALTITUDE = 800;
    private static final int CLOUD_BASE = 1600;
    private static final int CLOUD_TOP = 1800;
    private static final int TURN_LIMIT = 30;
    private static final int SPACING = 4;

    /** A dogfight of one against one, which can be played as it is. */
    static Scenario starter(Library library) {
        Board board = library.standardBoard();
        Force nobody = Force.of("", List.of());
        Scenario scenario = new Scenario(
                "new-scenario",
                "New scenario",
                null,
                "",
                "",
                null,
                null,
                board.id(),
                Side.ALLIED,
                TURN_LIMIT,
                RuleLevel.TOURNAMENT,
                List.of(),
                null,
                nobody,
                nobody,
                List.of());
        for (Side side : Side.values()) {
            scenario = withAircraft(scenario, side, library.aircraft(usualType(side)), board);
        }
        return VictorySet.dogfight(scenario).appliedTo(scenario);
    }

    /** Another of the side's last type. */
    public void aircraft(Side side) {
        Scenario scenario = draft.scenario();
        AircraftType type = draft.type(scenario.force(side).aircraft().stream()
                .map(Flyer::type)
                .reduce(usualType(side), (earlier, later) -> later));
        draft.change(
                withAircraft(scenario, side, type, draft.board()),
                new AircraftPiece(side, scenario.force(side).aircraft().size()));
    }

    public void balloon(Side side) {
        Scenario scenario = draft.scenario();
        Hex hex = vacant(behindTheLines(side, draft.board(), 0.22), scenario, draft.board());
        draft.change(
                Lens.append(scenario, Lenses.balloons(side), new Force.Mooring(hex, BALLOON_ALTITUDE)),
                new BalloonPiece(side, scenario.force(side).balloons().size()));
    }

    /**
     * Adds a mission for the aircraft that can fly it or, if none can, for the first, so that a problem says what it
     * lacks.
     */
    public void mission(Side side, Mission.Kind kind) {
        Scenario scenario = draft.scenario();
        MissionPiece piece =
                new MissionPiece(side, scenario.force(side).missions().size(), 0);
        Mission mission = new Mission(FreshNames.freshId("mission", scenario), kind, List.of(), List.of(), null);
        Scenario bare = Lens.append(scenario, Lenses.missions(side), mission);
        List<String> all =
                scenario.force(side).aircraft().stream().map(Flyer::id).toList();
        List<String> able = all.stream()
                .filter(id -> draft.problemsOf(piece.aircraft().set(bare, List.of(id))).stream()
                        .noneMatch(problem -> piece.aircraft().covers(problem.field())))
                .toList();
        Scenario manned = piece.aircraft()
                .set(bare, able.isEmpty() ? all.stream().limit(1).toList() : able);
        draft.change(MissionPiece.isAlongALine(kind) ? manned : withTarget(manned, piece), piece);
    }

    /** Seven hexes, near the middle of the map and clear of the other clouds. */
    public void cloud() {
        Board board = draft.board();
        List<Cloud> clouds = Lenses.CLOUDS.in(draft.scenario());
        List<Hex> taken = clouds.stream().flatMap(it -> it.hexes().stream()).toList();
        Hex centre = clearOf(taken, Hex.at(board.rows() / 2, board.columns() / 2), board);
        Cloud cloud = new Cloud(Lists.filtered(centre.within(1), board::contains), CLOUD_BASE, CLOUD_TOP);
        draft.change(Lens.append(draft.scenario(), Lenses.CLOUDS, cloud), new CloudPiece(clouds.size()));
    }

    public void target(MissionPiece mission) {
        draft.change(
                withTarget(draft.scenario(), mission),
                mission.at(mission.targets().in(draft.scenario()).size()));
    }

    /** Adds a rule ahead of any catch-all rule, which would keep it from ever being tested. */
    public void rule() {
        Scenario scenario = draft.scenario();
        int place = (int) scenario.victory().stream()
                .takeWhile(rule -> !rule.when().isEmpty())
                .count();
        VictoryRule rule =
                Wording.rule(Winner.ALLIED, List.of(Condition.that(Condition.Fact.DOWNED, Side.GERMAN.id())), scenario);
        draft.change(
                Lenses.VICTORY.change(scenario, rules -> Lens.edited(rules, copy -> copy.add(place, rule))),
                new RulePiece(place));
    }

    public void condition(RulePiece rule) {
        Side side = rule.lens().in(draft.scenario()).winner() == Winner.GERMAN ? Side.GERMAN : Side.ALLIED;
        draft.change(Lens.append(
                draft.scenario(), rule.conditions(), new Condition(Condition.Fact.HOME, side.id(), 1, false)));
    }

    private static String usualType(Side side) {
        return side == Side.ALLIED ? "sopwith-camel" : "fokker-dr1";
    }

    /** It joins the side's last aircraft, at that one's height. */
    private static Scenario withAircraft(Scenario scenario, Side side, AircraftType type, Board board) {
        Position leader = scenario.force(side).aircraft().stream()
                .map(flyer -> flyer.start().position(board))
                .reduce(
                        new Position(
                                behindTheLines(side, board, 0.3),
                                side.homeEdge().inward(),
                                AIRCRAFT_ALTITUDE),
                        (earlier, later) -> later);
        Position position = new Position(
                vacant(leader.hex(), scenario, board), leader.facing(), Math.min(leader.altitude(), type.ceiling()));
        String pilot = side.adjective() + (type.isTwoSeater() ? " crew" : " pilot");
        Flyer flyer = new Flyer(
                FreshNames.freshId(side.id(), scenario),
                type.id(),
                pilot,
                FreshNames.callsign(type, scenario),
                Rank.NONE,
                Start.at(position, null),
                true,
                null);
        return Lens.append(scenario, Lenses.aircraft(side), flyer);
    }

    private Scenario withTarget(Scenario scenario, MissionPiece mission) {
        Hex hex = vacant(behindTheLines(mission.side().enemy(), draft.board(), 0.14), scenario, draft.board());
        List<String> names = mission.targets().in(scenario).stream()
                .map(Mission.Target::name)
                .toList();
        return Lens.append(
                scenario,
                mission.targets(),
                new Mission.Target(FreeIds.numbered("target ", 1, names::contains), List.of(hex)));
    }

    /** The middle of a row that is a share of the map's depth from a side's own edge. */
    private static Hex behindTheLines(Side side, Board board, double share) {
        int rows = (int) (board.rows() * share);
        return Hex.at(side.homeEdge() == Edge.SOUTH ? rows : board.rows() - 1 - rows, board.columns() / 2);
    }

    /** The nearest hex with room round it, in the same row if there is one. */
    private static Hex vacant(Hex near, Scenario scenario, Board board) {
        List<Hex> taken = new ArrayList<>();
        scenario.flyers()
                .forEach(flyer -> taken.add(flyer.start().position(board).hex()));
        Arrays.stream(Side.values())
                .forEach(side -> scenario.force(side).balloons().forEach(balloon -> taken.add(balloon.hex())));
        Subjects.missions(scenario)
                .forEach(mission -> mission.targets().forEach(target -> taken.addAll(target.hexes())));
        return clearOf(taken, near, board);
    }

    private static Hex clearOf(List<Hex> taken, Hex near, Board board) {
        return board.hexes().stream()
                .filter(hex -> taken.stream().allMatch(other -> other.distanceTo(hex) >= SPACING))
                .min(Comparator.<Hex>comparingInt(hex -> Math.abs(hex.row() - near.row()))
                        .thenComparingInt(near::distanceTo))
                .orElse(near);
    }
}
