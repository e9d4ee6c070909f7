package tailskid.feature.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;
import tailskid.engine.scenario.Force;
import tailskid.engine.scenario.Scenario;

/** Something in a scenario that can be selected, and so moved, changed or removed. It is identified by its index. */
public sealed interface Piece permits AircraftPiece, BalloonPiece, CloudPiece, MissionPiece, RulePiece {
    Lens<?> lens();

    boolean existsIn(Scenario scenario);

    String title(Scenario scenario);

    /** A line to go under its title. */
    String detail(Draft draft);

    /** The hexes where it can be picked up. */
    List<Hex> hexes(Draft draft);

    /** The scenario after a click on a hex, with this selected. */
    Scenario placed(Draft draft, Hex hex);

    /** What a click on the map does. */
    String hint(Scenario scenario);

    Scenario removed(Scenario scenario);

    /** Every piece of a scenario, with aircraft first so that they are picked before what lies under them. */
    static List<Piece> all(Scenario scenario) {
        List<Piece> pieces = new ArrayList<>();
        for (Side side : Side.values()) {
            pieces.addAll(of(scenario, side));
        }
        pieces.sort(Comparator.comparing(piece -> !(piece instanceof AircraftPiece)));
        pieces.addAll(rules(scenario));
        pieces.addAll(clouds(scenario));
        return pieces;
    }

    static List<Piece> of(Scenario scenario, Side side) {
        Force force = scenario.force(side);
        return Stream.of(
                        numbered(force.aircraft(), index -> new AircraftPiece(side, index)),
                        numbered(force.balloons(), index -> new BalloonPiece(side, index)),
                        numbered(force.missions(), index -> new MissionPiece(side, index, 0)))
                .flatMap(List::stream)
                .toList();
    }

    static List<Piece> rules(Scenario scenario) {
        return numbered(scenario.victory(), RulePiece::new);
    }

    static List<Piece> clouds(Scenario scenario) {
        return numbered(Lenses.CLOUDS.in(scenario), CloudPiece::new);
    }

    private static List<Piece> numbered(List<?> things, IntFunction<Piece> piece) {
        return IntStream.range(0, things.size()).mapToObj(piece).toList();
    }
}
