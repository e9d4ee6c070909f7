package tailskid.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.ManeuverSchedule;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.testing.Pad;
import tailskid.testing.PathWalker;
import tailskid.testing.Stock;

class NavigatorTest {
    private record Place(Position position, int speed) {}

    private record Arriving(Hex hex, Facing lastStep, Facing facing, boolean steady) {}

    @ParameterizedTest
    @CsvSource({
        "albatros-d3, T24 E 1500m speed 9, 16183, 9012, 0",
        "sopwith-camel, T24 NE 1500m speed 10, 33474, 19679, 0",
        "se5a, T24 SW 1500m speed 6, 72476, 43335, 0",
        "fe2b, T24 W 1500m speed 8, 4325, 1710, 0",
        "sopwith-camel, C3 W 200m speed 5, 3884, 1059, 99"
    })
    void findsTheKnownNumberOfEndings(String type, String line, int endings, int steady, int landings) {
        Navigator navigator = new Navigator(Pad.of(type, line), skyOf(Pad.of(type, line)));
        Map<Place, Boolean> places = navigator.envelope().speedsAndHeights().stream()
                .flatMap(speedAndHeight -> navigator.endings(speedAndHeight).stream())
                .collect(Collectors.toMap(
                        it -> new Place(it.position(), it.speedAndHeight().speed()),
                        Ending::isSteady,
                        Boolean::logicalOr));

        assertThat(places.size()).isEqualTo(endings);
        assertThat(Collections.frequency(places.values(), true)).isEqualTo(steady);
        assertThat(places.keySet().stream()
                        .filter(place -> place.position().altitude() == 0)
                        .count())
                .isEqualTo(landings);
    }

    @ParameterizedTest
    @CsvSource({
        "fe2b, T24 W 1500m speed 4,",
        "fe2b, B2 E 1500m speed 3,",
        "fe2b, A1 E 1500m speed 3 controls-damaged,",
        "se5a, NN47 SW 300m speed 4 struts-shot-away,",
        "albatros-d3, B10 NE 1500m speed 3 controls-damaged,",
        "fokker-dr1, C3 W 100m speed 3,",
        "sopwith-camel, A1 NE 1500m engine-stopped,",
        "nieuport-17, A5 SE 1500m speed 3,",
        "fe2b, T24 E 1500m speed 4, T27",
        "spad-13, B20 E 1800m speed 4 struts-shot-away, C23"
    })
    void agreesWithWalkingEveryPath(String type, String line, String fire) {
        Aircraft aircraft = Pad.of(type, line);
        Sky sky =
                skyOf(aircraft).withFireballs(fire == null ? List.of() : List.of(new Fireball(Hex.of(fire), 1500, 1)));
        Navigator navigator = new Navigator(aircraft, sky);

        assertThat(navigator.envelope().speedsAndHeights()).isNotEmpty().allSatisfy(speedAndHeight -> {
            Map<Arriving, Fireball.Exposure> endings = new HashMap<>();
            Map<Edge, Fireball.Exposure> exits = new EnumMap<>(Edge.class);
            boolean near =
                    fire != null && (aircraft.altitude() <= 1750 || Math.abs(speedAndHeight.altitude() - 1500) <= 250);
            BinaryOperator<Fireball.Exposure> safer = BinaryOperator.minBy(Comparator.naturalOrder());
            for (PathWalker.Walk walk : PathWalker.walks(
                    aircraft.position(), navigator.envelope().performance().maneuver(), speedAndHeight)) {
                Fireball.Exposure exposure = near ? exposure(walk, Hex.of(fire)) : Fireball.Exposure.CLEAR;
                if (walk.leavesTheMap()) {
                    exits.merge(Stock.BOARD.edgeCrossedInto(walk.end()), exposure, safer);
                } else {
                    endings.merge(
                            new Arriving(walk.end(), walk.lastStep(), walk.facing(), walk.isSteady()), exposure, safer);
                }
            }

            assertThat(offeredEndings(navigator, sky, speedAndHeight)).isEqualTo(endings);
            assertThat(offeredExits(navigator, sky, speedAndHeight)).isEqualTo(exits);
        });
    }

    @Test
    void theEndingsInOneHexAreThoseOfTheWholeList() {
        Aircraft camel = Pad.of("sopwith-camel", "C3 W 500m speed 5");
        Navigator navigator = new Navigator(camel, skyOf(camel));
        SpeedAndHeight speedAndHeight =
                navigator.envelope().speedAndHeight(5, 400).orThrow();

        assertThat(Stock.BOARD.hexes().stream().flatMap(hex -> navigator.endingsAt(speedAndHeight, hex).stream()))
                .isNotEmpty()
                .containsExactlyElementsOf(navigator.endings(speedAndHeight));
    }

    @Test
    void findsAnExitThatLeavesDiveHexesUnentered() {
        ManeuverSchedule clumsy = new ManeuverSchedule(List.of(5, 5, 5), List.of(5, 5, 5));
        Position start = new Position(Hex.of("T1"), Facing.E, 1500);

        Reach reach = Reach.on(Stock.BOARD, start, new Handling(clumsy, 8, 5), HexCost.NONE);

        assertThat(reach.exits()).containsEntry(Edge.WEST, "FRRRFF");
    }

    private static Map<Arriving, Fireball.Exposure> offeredEndings(
            Navigator navigator, Sky sky, SpeedAndHeight speedAndHeight) {
        Map<Arriving, Fireball.Exposure> offered = new HashMap<>();
        for (Ending ending : navigator.endings(speedAndHeight)) {
            Course course = navigator.plot(ending.move()).orThrow();
            assertThat(course.flight()).isEqualTo(ending.flight());
            offered.put(
                    new Arriving(ending.hex(), ending.flight().lastStep(), ending.facing(), ending.isSteady()),
                    sky.exposure(course));
        }
        return offered;
    }

    private static Map<Edge, Fireball.Exposure> offeredExits(
            Navigator navigator, Sky sky, SpeedAndHeight speedAndHeight) {
        return Arrays.stream(Edge.values())
                .flatMap(edge -> navigator.exit(speedAndHeight, edge).stream())
                .map(move -> navigator.plot(move).orThrow())
                .collect(Collectors.toMap(Course::exit, sky::exposure));
    }

    private static Fireball.Exposure exposure(PathWalker.Walk walk, Hex fire) {
        int nearest = walk.hexes().stream()
                .filter(Stock.BOARD::contains)
                .mapToInt(fire::distanceTo)
                .min()
                .orElse(2);
        return switch (nearest) {
            case 0 -> Fireball.Exposure.CORE;
            case 1 -> Fireball.Exposure.RING;
            default -> Fireball.Exposure.CLEAR;
        };
    }

    private static Sky skyOf(Aircraft aircraft) {
        return Sky.alone(Stock.RULES, Stock.BOARD, aircraft);
    }
}
