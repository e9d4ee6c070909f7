package tailskid.engine.map;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Stock.BOARD;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapTest {
    @Test
    void hasFortyOneRowsOfFortyEightHexesLetteredFromTheSouth() {
        assertThat(BOARD.hexes()).hasSize(41 * 48).startsWith(Hex.of("A1")).endsWith(Hex.of("OO48"));
        assertThat(Hex.of("Z1").step(Facing.NE)).hasToString("AA2");
        assertThat(BOARD.hexes()).allMatch(hex -> Hex.of(hex.toString()).equals(hex));
    }

    @ParameterizedTest
    @CsvSource({"NE,D5", "E,C6", "SE,B5", "SW,B4", "W,C4", "NW,D4"})
    void theNeighboursOfC5(Facing facing, String neighbour) {
        assertThat(Hex.of("C5").step(facing)).hasToString(neighbour);
    }

    @Test
    void aRightTurnIsClockwise() {
        assertThat(Stream.iterate(Facing.E, facing -> facing.turned(1)).limit(7))
                .containsExactly(Facing.E, Facing.SE, Facing.SW, Facing.W, Facing.NW, Facing.NE, Facing.E);
        assertThat(Facing.E.turned(-1)).isEqualTo(Facing.NE);
        assertThat(Facing.NE.angleTo(Facing.SE)).isEqualTo(2);
    }

    @Test
    void aLabelIsReadInAnyCaseAndWithAHyphen() {
        assertThat(Hex.parse(" kk-35 ")).contains(Hex.of("KK35"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "K", "35", "AB3", "K0", "K3x"})
    void nonsenseIsNoHex(String label) {
        assertThat(Hex.parse(label)).isEmpty();
    }

    @Test
    void distanceCountsTheFewestSteps() {
        Hex centre = Hex.of("T24");
        Set<Hex> reached = Set.of(centre);
        for (int steps = 1; steps <= 4; steps++) {
            int most = steps;
            reached = reached.stream()
                    .flatMap(hex -> Facing.ALL.stream().flatMap(way -> Stream.of(hex, hex.step(way))))
                    .collect(Collectors.toSet());

            assertThat(BOARD.hexes().stream().filter(hex -> centre.distanceTo(hex) <= most))
                    .containsExactlyInAnyOrderElementsOf(reached);
            assertThat(centre.within(steps)).containsExactlyInAnyOrderElementsOf(reached);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "A1,GERMAN",
        "R24,GERMAN",
        "S24,NO_MANS_LAND",
        "U24,NO_MANS_LAND",
        "V24,NO_MANS_LAND",
        "W24,ALLIED",
        "S14,GERMAN",
        "T14,NO_MANS_LAND",
        "R2,NO_MANS_LAND",
        "W30,NO_MANS_LAND",
        "X30,ALLIED",
        "OO48,ALLIED"
    })
    void theTrenchesAndTheGroundBetweenThemAreNoMansLand(String hex, Ground ground) {
        assertThat(BOARD.groundAt(Hex.of(hex))).isEqualTo(ground);
    }

    @Test
    void germanAndAlliedGroundNeverTouch() {
        assertThat(BOARD.hexes().stream()
                        .filter(hex -> BOARD.groundAt(hex) == Ground.GERMAN)
                        .flatMap(hex -> hex.within(1).stream()))
                .noneMatch(hex -> BOARD.groundAt(hex) == Ground.ALLIED);
    }

    @Test
    void bothTrenchLinesRunUnbrokenFromWestToEast() {
        for (Trench trench : List.of(BOARD.germanTrench(), BOARD.alliedTrench())) {
            List<Hex> hexes = trench.hexes();

            assertThat(hexes.get(0).column()).isZero();
            assertThat(hexes.get(hexes.size() - 1).column()).isEqualTo(47);
            assertThat(IntStream.range(1, hexes.size()).map(i -> hexes.get(i).distanceTo(hexes.get(i - 1))))
                    .containsOnly(1);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "A1,SW,SOUTH",
        "A1,W,WEST",
        "A1,NW,WEST",
        "A48,SE,SOUTH",
        "OO1,NW,NORTH",
        "OO48,NE,NORTH",
        "OO48,E,EAST",
        "B48,SE,EAST"
    })
    void inACornerAStepNorthOrSouthLeavesByThatEdge(String hex, Facing step, Edge edge) {
        assertThat(BOARD.edgeCrossedInto(Hex.of(hex).step(step))).isEqualTo(edge);
    }
}
