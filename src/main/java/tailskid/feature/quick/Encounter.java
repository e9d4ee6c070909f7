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
import tailskid.engine.rules.Rules;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Force;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.Start;
import tailskid.engine.scenario.VictoryRule;
import tailskid.engine.scenario.Winner;

/** Writes the scenario for a dogfight. Holding the sky comes before losses, so a kill and a run for home loses. */
final class Encounter {

    private static final int TURNS = 15;
    private static final int TURNS_FOR_A_SPARE = 5;

    private final Dogfight dogfight;
    private final Flights flights;
    private final Disposition disposition;
    private final Side first;
    private final Map<AircraftType, AircraftType> types = new LinkedHashMap<>();
    private final Set<String> typeIds = new HashSet<>();
    private final Set<String> callsigns = new HashSet<>();

    Encounter(Dogfight dogfight, StartingLines lines, Side first) {
        this.dogfight = dogfight;
        this.flights = dogfight.flights();
        this.disposition = dogfight.opening().disposition(lines, first);
        this.first = first;
    }

    Setup setup(String id, String name) {
        Rules rules = dogfight.rules();
        Scenario scenario = new Scenario(
                id,
                name,
                null,
                "Drive them from the sky, or down more of them than they down of you.",
                dogfight.opening().summary(),
                null,
                null,
                dogfight.board().id(),
                first,
                TURNS + TURNS_FOR_A_SPARE * dogfight.spares(),
                rules.level(),
                rules.options(),
                disposition.weather(flights, dogfight.board()),
                force(Side.ALLIED),
                force(Side.GERMAN),
                List.of(
                        onHoldingTheSky(Side.ALLIED),
                        onHoldingTheSky(Side.GERMAN),
                        onVictories(Side.ALLIED),
                        onVictories(Side.GERMAN),
                        new VictoryRule(
                                Winner.DRAW, "Neither side has the sky to itself, and losses are level.", List.of())));
        return new Setup(scenario, dogfight.board(), rules, List.copyOf(types.values()));
    }

    private Force force(Side side) {
        return Force.of(
                "Hold the sky; if both stay, down more than you lose",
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
        Start start = Start.at(disposition.position(place, flights, dogfight.board()), null);
        List<Flyer> flyers = new ArrayList<>();
        flyers.add(new Flyer(place.id(), type, pilot, callsign, entrant.rank(), start, true, null));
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
                "Neither side has the sky to itself, and the " + side.enemy().plural() + " lost more aircraft.",
                List.of(Condition.that(Condition.Fact.AHEAD, side.id())));
    }

    private static VictoryRule onHoldingTheSky(Side side) {
        return new VictoryRule(
                Winner.of(side),
                "Only the " + side.plural() + " are left in the sky.",
                List.of(
                        Condition.that(Condition.Fact.GONE, side.enemy().id()),
                        Condition.that(Condition.Fact.GONE, side.id()).negated()));
    }
}
