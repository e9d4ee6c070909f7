package tailskid.engine.analysis;

import java.util.List;
import java.util.stream.Stream;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Rank;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Dice;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.engine.map.Board;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Rules;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Flyer;
import tailskid.engine.scenario.Force;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.Start;
import tailskid.engine.scenario.VictoryRule;
import tailskid.engine.scenario.Winner;

/**
 * Two aircraft of any types, one from the north edge and one from the south, to compare types or pilots. Every four
 * games, each contestant has had each edge with and without the first move.
 */
public record Duel(Contestant first, Contestant second, int altitude, Board board, Rules rules) implements Series {
    public static final int USUAL_ALTITUDE = 1_500;

    private static final int TURN_LIMIT = 30;

    /** The seed's streams below this are the pilots'. */
    private static final int FIRST_FREE_STREAM = 2;

    /** An aircraft type, and who flies it. */
    public record Contestant(AircraftType type, Skill skill) {}

    /** Refuses an altitude at which either type cannot start. */
    public static Ruling<Duel> of(Contestant first, Contestant second, int altitude, Board board, Rules rules) {
        int ceiling = Math.min(first.type().ceiling(), second.type().ceiling());
        if (altitude <= 0 || altitude > ceiling || altitude % Position.ALTITUDE_STEP != 0) {
            String step = Position.metres(Position.ALTITUDE_STEP);
            return Ruling.refuse(
                    "these two can duel from " + step + " to " + Position.metres(ceiling) + ", in steps of " + step);
        }
        return Ruling.allow(new Duel(first, second, altitude, board, rules));
    }

    public Duel under(Rules otherRules) {
        return new Duel(first, second, altitude, board, otherRules);
    }

    @Override
    public Side firstSide(int nth) {
        return nth % 2 == 0 ? Side.ALLIED : Side.GERMAN;
    }

    @Override
    public Playout game(int nth, long seed) {
        Contestant north = firstSide(nth) == Side.ALLIED ? first : second;
        Contestant south = firstSide(nth) == Side.ALLIED ? second : first;
        // Two designs may share an id, as when a file is an edited copy of a stock type.
        AircraftType southType =
                south.type().id().equals(north.type().id()) && !south.type().equals(north.type())
                        ? south.type().withId(south.type().id() + "-2")
                        : south.type();
        Scenario scenario = new Scenario(
                "duel",
                north.type().name() + " against " + southType.name(),
                null,
                "One against one.",
                "Two aircraft meet over the lines. Leaving the map or landing counts as being downed.",
                null,
                null,
                board.id(),
                nth / 2 % 2 == 0 ? Side.ALLIED : Side.GERMAN,
                TURN_LIMIT,
                rules.level(),
                rules.options(),
                null,
                force(Side.ALLIED, north.type(), seed),
                force(Side.GERMAN, southType, seed),
                List.of(victory(Side.ALLIED), victory(Side.GERMAN)));
        List<AircraftType> types = Stream.of(north.type(), southType).distinct().toList();
        return new Playout(new Setup(scenario, board, rules, types), north.skill(), south.skill(), seed);
    }

    /** It starts in the middle half of its edge. */
    private Force force(Side side, AircraftType type, long seed) {
        Edge edge = side.homeEdge();
        int offset = Math.floorMod(
                Dice.stream(seed, FIRST_FREE_STREAM + (side == Side.ALLIED ? 0 : 1)), board.columns() / 2);
        Position position = new Position(board.along(edge).get(board.columns() / 4 + offset), edge.inward(), altitude);
        String callsign = side == Side.ALLIED ? "North" : "South";
        Flyer flyer = new Flyer(
                edge.word(), type.id(), callsign, callsign, Rank.NONE, Start.at(position, type.maxSpeed()), true, null);
        return Force.of("Down the other aircraft, and stay in the air", List.of(flyer));
    }

    private static VictoryRule victory(Side side) {
        return new VictoryRule(
                Winner.of(side),
                "The aircraft from the " + side.homeEdge().word() + " is the only one left in the air.",
                List.of(
                        Condition.that(Condition.Fact.GONE, side.enemy().id()),
                        Condition.that(Condition.Fact.GONE, side.id()).negated()));
    }
}
