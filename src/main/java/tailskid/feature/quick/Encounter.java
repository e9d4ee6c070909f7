package tailskid.feature.quick;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Setup;
import tailskid.engine.map.Board;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Rules;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Force;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.Start;
import tailskid.engine.scenario.VictoryRule;
import tailskid.engine.scenario.Winner;

/** Writes the scenario for a dogfight: two lines abreast that meet head-on over the middle of the map. */
final class Encounter {

    /** Hexes from each line to the middle: out of range, and within it once both have moved. */
    private static final int RUN_IN = 8;

    private static final int TURNS = 15;
    private static final int TURNS_FOR_A_SPARE = 5;

    private final Dogfight dogfight;
    private final Flights flights;
    private final Map<AircraftType, AircraftType> types = new LinkedHashMap<>();
    private final Set<String> typeIds = new HashSet<>();
    private final Set<String> callsigns = new HashSet<>();

    Encounter(Dogfight dogfight) {
        this.dogfight = dogfight;
        this.flights = dogfight.flights();
    }

    Setup setup(String id, String name, Side first) {
        Rules rules = dogfight.rules();
        Scenario scenario = new Scenario(
                id,
                name,
                null,
                "Down more of them than they down of you.",
                "Two patrols meet over the lines.",
                null,
                null,
                dogfight.board().id(),
                first,
                TURNS + TURNS_FOR_A_SPARE * dogfight.spares(),
                rules.level(),
                rules.options(),
                force(Side.ALLIED),
                force(Side.GERMAN),
                List.of(
                        onVictories(Side.ALLIED),
                        onVictories(Side.GERMAN),
                        onHoldingTheSky(Side.ALLIED),
                        onHoldingTheSky(Side.GERMAN),
                        new VictoryRule(Winner.DRAW, "Losses are level, and neither side holds the sky.", List.of())));
        return new Setup(scenario, dogfight.board(), rules, List.copyOf(types.values()));
    }

    private Force force(Side side) {
        return Force.of(
                "Down more than you lose; going " + side.homeEdge().word() + " yields the sky",
                flights.places(side).stream()
                        .flatMap(place -> flyers(place).stream())
                        .toList());
    }

    /** The aircraft that starts at a place in the line, and then its spares, each replacing the one before. */
    private List<Flyer> flyers(LinePlace place) {
        Entrant entrant = flights.in(place);
        String type = types.computeIfAbsent(entrant.type(), this::withOwnId).id();
        String pilot = flights.pilot(place);
        String callsign = unused(pilot, " ", callsigns);
        List<Flyer> flyers = new ArrayList<>();
        flyers.add(new Flyer(place.id(), type, pilot, callsign, entrant.rank(), start(place), true, null));
        for (int life = 2; life <= dogfight.spares() + 1; life++) {
            flyers.add(new Flyer(
                    place.id() + "-" + life,
                    type,
                    pilot,
                    unused(callsign + " " + "I".repeat(life), " ", callsigns),
                    entrant.rank(),
                    Start.on(place.side().homeEdge(), entrant.altitude(), 1),
                    true,
                    flyers.get(flyers.size() - 1).id()));
        }
        return flyers;
    }

    /** Each side's line is the other's turned half round the middle hex, so neither is favoured. */
    private Start start(LinePlace place) {
        Board board = dogfight.board();
        Facing facing = place.side().homeEdge().inward();
        int abreast = 2 * place.index() - (flights.of(place.side()).size() - 1);
        Hex hex = Hex.at(board.rows() / 2, board.columns() / 2)
                .step(facing.opposite(), RUN_IN)
                .step(facing.turned(1), abreast)
                .step(facing.turned(2), abreast);
        return Start.at(new Position(hex, facing, flights.in(place).altitude()), null);
    }

    /** A design on the drawing board may share its id with the type that it was copied from. */
    private AircraftType withOwnId(AircraftType type) {
        return type.withId(unused(type.id(), "-", typeIds));
    }

    private static String unused(String wanted, String separator, Set<String> used) {
        String name = wanted;
        for (int number = 2; !used.add(name); number++) {
            name = wanted + separator + number;
        }
        return name;
    }

    private static VictoryRule onVictories(Side side) {
        return new VictoryRule(
                Winner.of(side),
                "The " + side.enemy().plural() + " lost more aircraft.",
                List.of(Condition.that(Condition.Fact.AHEAD, side.id())));
    }

    private static VictoryRule onHoldingTheSky(Side side) {
        return new VictoryRule(
                Winner.of(side),
                "Losses are level, but the " + side.enemy().plural() + " conceded the sky.",
                List.of(
                        Condition.that(Condition.Fact.GONE, side.enemy().id()),
                        Condition.that(Condition.Fact.GONE, side.id()).negated()));
    }
}
