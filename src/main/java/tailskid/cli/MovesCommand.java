package tailskid.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Crew;
import tailskid.engine.aircraft.Damage;
import tailskid.engine.aircraft.Flight;
import tailskid.engine.aircraft.Rank;
import tailskid.engine.map.Board;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Ending;
import tailskid.engine.rules.MoveLength;
import tailskid.engine.rules.Navigator;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Rules;
import tailskid.engine.rules.Sky;
import tailskid.store.library.Library;

@Command(name = "moves", description = "List every legal ending of a move, alone on the standard map.")
final class MovesCommand extends Report {
    private static final String ROW = "%-5s  %-6s  %8s  %5s  %-6s  %s%n";

    @Parameters(paramLabel = "AIRCRAFT", description = "An id, or a file.")
    private String aircraft = "";

    @Option(names = "--from", required = true, paramLabel = "HEX", description = "Where it is, such as T24.")
    private Hex from = Hex.ORIGIN;

    @Option(names = "--facing", required = true, paramLabel = "FACING", description = "E, SE, SW, W, NW or NE.")
    private Facing facing = Facing.E;

    @Option(names = "--altitude", required = true, paramLabel = "METRES", description = "Its altitude.")
    private int altitude;

    @Option(names = "--speed", required = true, paramLabel = "N", description = "The speed of its last move.")
    private int speed;

    @Option(names = "--damage", paramLabel = "N", description = "The hits it has taken.")
    private int damage;

    @Option(names = "--round", paramLabel = "1|2", description = "List the half move of that round of secret orders.")
    private @Nullable Integer round;

    record Row(Hex hex, Facing facing, int altitude, int speed, boolean steady, String path) {}

    @Override
    public void run() {
        Library library = tailskid().library();
        Board board = library.standardBoard();
        Aircraft flying = place(library.aircraft(aircraft), board);
        Navigator navigator = new Navigator(flying, sky(Rules.tournament(library.standardTables()), board, flying));
        Stream<Row> rows = navigator.envelope().speedsAndHeights().stream()
                .flatMap(speedAndHeight -> distinct(navigator.endings(speedAndHeight)));
        if (json) {
            printJson(rows.iterator());
            return;
        }
        out().format(Locale.ROOT, ROW, "Hex", "Facing", "Altitude", "Speed", "Steady", "Path");
        rows.forEach(row -> out().format(
                        Locale.ROOT,
                        ROW,
                        row.hex(),
                        row.facing(),
                        row.altitude(),
                        row.speed(),
                        row.steady() ? "yes" : "no",
                        row.path()));
    }

    private Sky sky(Rules rules, Board board, Aircraft flying) {
        if (round == null) {
            return Sky.alone(rules, board, flying);
        }
        Refusal.unless(round == 1 || round == 2, "a turn has rounds 1 and 2, not " + round);
        return Sky.alone(rules.with(RuleOption.SECRET_ORDERS), board, flying).with(MoveLength.ofRound(round));
    }

    private Aircraft place(AircraftType type, Board board) {
        String name = "the " + type.name();
        int step = Position.ALTITUDE_STEP;
        Refusal.unless(
                board.contains(from),
                from + " is off the map, which runs from A1 to " + Hex.at(board.rows() - 1, board.columns() - 1));
        Refusal.unless(
                altitude >= step && altitude <= type.ceiling() && altitude % step == 0,
                name + " flies at altitudes from " + step + " to " + type.ceiling() + " m in steps of " + step
                        + ", not at " + altitude);
        Refusal.unless(
                speed >= type.minSpeed() && speed <= type.maxSpeed(),
                name + " flies at speeds from " + type.minSpeed() + " to " + type.maxSpeed() + ", not at " + speed);
        Refusal.unless(
                damage >= 0 && damage < type.damageCapacity(),
                name + " flies with damage from 0 to " + (type.damageCapacity() - 1) + ", not with " + damage);
        return Aircraft.fresh(
                        new Aircraft.Identity(type.id(), type.name(), type.side(), type, true),
                        Crew.fresh(type.name(), Rank.NONE, type),
                        Flight.placed(new Position(from, facing, altitude), speed))
                .with(Damage.NONE.plus(damage));
    }

    /** The navigator also tells endings apart by their last step. One for each position is kept, steady if any is. */
    private static Stream<Row> distinct(List<Ending> endings) {
        Map<Position, Ending> best = new LinkedHashMap<>();
        endings.forEach(
                ending -> best.merge(ending.position(), ending, (kept, other) -> other.isSteady() ? other : kept));
        return best.values().stream()
                .map(it -> new Row(
                        it.hex(),
                        it.facing(),
                        it.speedAndHeight().altitude(),
                        it.speedAndHeight().speed(),
                        it.isSteady(),
                        it.move().path()));
    }
}
