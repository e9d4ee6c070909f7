package tailskid.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.ManeuverSchedule;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Hex;
import tailskid.testing.Pad;
import tailskid.testing.Stock;

/** The Albatros flies at 3 to 9, dives at 7, climbs 150 m, dives 400 m, turns at 1/2/5 and takes 11 hits. */
class MovingTest {
    @ParameterizedTest(name = "{0}: speed {1} to {2} m")
    @CsvSource(textBlock = """
        speed 6,                      8, 1500, 8,  0, false
        speed 6,                      4, 1500, 4,  0, false
        speed 6,                      6, 1550, 5,  0, false
        speed 6,                      6, 1600, 5,  0, false
        speed 6,                      5, 1650, 3,  0, false
        speed 6,                      6, 1450, 7,  1, false
        speed 6,                      7, 1100, 11, 4, false
        speed 6,                      7, 1050, 12, 5, true
        speed 6,                      7, 900,  13, 6, true
        speed 6 5400m,                6, 5500, 5,  0, false
        speed 5 100m,                 3, 0,    4,  1, false
        speed 9 damage 8,             5, 1500, 5,  0, false
        speed 3 engine-stopped,       3, 1400, 3,  0, false
        speed 3 engine-stopped,       3, 1350, 5,  2, false
        speed 3 50m engine-stopped,   3, 0,    3,  0, false
        """)
    void pointsAndDiveHexesFollowFromSpeedAndHeight(
            String line, int speed, int altitude, int points, int diveHexes, boolean overdive) {
        SpeedAndHeight speedAndHeight =
                albatros(line).envelope().speedAndHeight(speed, altitude).orThrow();

        assertThat(speedAndHeight)
                .extracting(SpeedAndHeight::points, SpeedAndHeight::diveHexes, SpeedAndHeight::overdive)
                .containsExactly(points, diveHexes, overdive);
    }

    @ParameterizedTest(name = "{3}")
    @CsvSource(delimiter = '|', textBlock = """
        speed 6                | 9  | 1500 | speed changes by 2 at most: 4 to 8 this move
        speed 6                | 3  | 1400 | speed changes by 2 at most: 4 to 8 this move
        speed 9                | 10 | 1500 | its speed must be from 3 to 9
        speed 3                | 2  | 1500 | its speed must be from 3 to 9
        speed 6                | 6  | 1700 | it can climb 150 m at most
        speed 6 5450m          | 6  | 5550 | its ceiling is 5,500 m
        speed 6                | 4  | 1650 | too slow for that climb: at least 3 MP must remain
        speed 9                | 8  | 1450 | it can dive only at speed 7 or less
        speed 6                | 6  | 850  | it can dive 600 m at most
        speed 6                | 6  | 1525 | altitude goes from 0 m in steps of 50 m
        speed 5 100m           | 4  | 0    | a landing must be made at speed 3
        speed 3 engine-stopped | 3  | 1450 | a glider must sink to 1,400 m or lower
        speed 3 engine-stopped | 3  | 1050 | it can dive 400 m at most
        speed 3 engine-stopped | 4  | 1400 | its speed must be from 3 to 3
        """)
    void aSpeedOrHeightOutOfReachSaysWhy(String line, int speed, int altitude, String reason) {
        assertThat(albatros(line).envelope().speedAndHeight(speed, altitude).refusal())
                .contains(reason);
    }

    @Test
    void anAircraftTooFastToSlowToItsDiveSpeedDropsStraightToIt() {
        Envelope envelope = new Envelope(Pad.of("fe2b", "speed 8"), Stock.RULES);

        assertThat(envelope.speedsAndHeights().stream()
                        .filter(speedAndHeight -> speedAndHeight.climb() < 0)
                        .map(SpeedAndHeight::speed))
                .containsOnly(5);
        assertThat(envelope.speedsAndHeights().stream()
                        .filter(SpeedAndHeight::isLevel)
                        .map(SpeedAndHeight::speed))
                .containsExactly(6, 7, 8);
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', textBlock = """
        T24 | RFFFF    | a move starts straight ahead: enter a hex before turning
        T24 | FFF      | every point must be spent: 2 MP left
        T24 | FRRRF    | that needs 7 MP, and the move has 5
        T24 | FLRFF    | it can turn only one way in a hex
        T24 | FRRRR    | it cannot turn 4 hexsides in one hex
        T24 | FFxFF    | a path is written with F, L and R only
        T47 | FFF      | a path ends where it leaves the map
        """)
    void aBadPathSaysWhy(String hex, String path, String reason) {
        assertThat(albatros(hex + " speed 5").plot(new Move(5, 1500, path)).refusal())
                .contains(reason);
    }

    @Test
    void aTurnInADiveHexCostsOneLess() {
        Course course = albatros("speed 5").plot(new Move(5, 1300, "FRFRRFRFF")).orThrow();

        assertThat(course.legs()).extracting(Course.Leg::turnCost).containsExactly(0, 1, 1, 0, 0);
    }

    @Test
    void thePathMustEnterEveryDiveHex() {
        assertThat(albatros("speed 3").plot(new Move(3, 1200, "FRRRF")).refusal())
                .contains("the path must enter all 3 dive hexes");
    }

    @Test
    void freeTurnsMayCircleBackToTheStartAndFollowTheLastPoint() {
        Aircraft triplane = Pad.of("fokker-dr1", "speed 6");

        Course course =
                navigator(triplane).plot(new Move(6, 1500, "FRFRFRFRFRFR")).orThrow();

        assertThat(course.end()).isEqualTo(triplane.position());
    }

    @ParameterizedTest
    @CsvSource({"FRFF,true", "FFFF,true", "FFRF,false", "FFFR,false"})
    void aMoveIsSteadyIfItEndsWithTwoStraightSteps(String path, boolean steady) {
        assertThat(albatros("speed 4").plot(new Move(4, 1500, path)).orThrow().isSteady())
                .isEqualTo(steady);
    }

    @Test
    void anAircraftPassesThroughOthersButMayNotStopInTheirPlace() {
        Aircraft albatros = Pad.of("albatros-d3", "T24 speed 4");
        Sky sky = new Sky(
                Stock.RULES,
                Stock.BOARD,
                List.of(albatros, Pad.of("se5a", "T28")),
                List.of(Balloon.aloft(Side.GERMAN, Hex.of("T27"), 1500)),
                Weather.NONE);
        Navigator navigator = new Navigator(albatros, sky);

        assertThat(navigator.plot(new Move(4, 1500, "FFFF")).refusal()).contains("T28 is taken at 1,500 m");
        assertThat(navigator.plot(new Move(3, 1500, "FFF")).refusal()).contains("T27 is taken at 1,500 m");
        assertThat(navigator.plot(new Move(5, 1500, "FFFFF")).isAllowed()).isTrue();
        assertThat(navigator.plot(new Move(5, 1550, "FFFF")).isAllowed()).isTrue();
        assertThat(navigator.endingsAt(
                        navigator.envelope().speedAndHeight(4, 1500).orThrow(), Hex.of("T28")))
                .isEmpty();
    }

    @Test
    void withEveryEndingBlockedItEndsFiftyMetresHigher() {
        Aircraft glider = Pad.of("albatros-d3", "T24 speed 3 engine-stopped");
        List<Balloon> wall = IntStream.rangeClosed(22, 28)
                .boxed()
                .flatMap(step -> glider.hex().within(7).stream().map(hex -> Balloon.aloft(Side.GERMAN, hex, step * 50)))
                .toList();
        Navigator navigator =
                new Navigator(glider, new Sky(Stock.RULES, Stock.BOARD, List.of(glider), wall, Weather.NONE));

        Course course = navigator.plot(new Move(3, 1400, "FFF")).orThrow();

        assertThat(navigator.flightAfter(course).position().altitude()).isEqualTo(1450);
        assertThat(navigator.endings(course.speedAndHeight())).isNotEmpty();
    }

    @Test
    void anAircraftFacingOffTheMapCanOnlyLeave() {
        Navigator navigator = albatros("A1 SW speed 5");

        assertThat(navigator.envelope().speedsAndHeights()).isNotEmpty().allSatisfy(speedAndHeight -> {
            assertThat(navigator.endings(speedAndHeight)).isEmpty();
            assertThat(navigator.exit(speedAndHeight, Edge.SOUTH)).contains(Move.of(speedAndHeight, "F"));
        });
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(textBlock = """
        damage 6,                  9, 150, 400, false
        damage 7,                  8, 100, 400, false
        damage 10,                 5, 0,   400, false
        engine-damaged,            7, 150, 400, false
        struts-shot-away,          9, 50,  200, false
        struts-shot-away damage 7, 8, 0,   200, false
        engine-damaged damage 10,  3, 0,   400, false
        engine-stopped,            3, 0,   400, true
        """)
    void damageTakesAwaySpeedClimbAndDive(String line, int speed, int climb, int dive, boolean gliding) {
        assertThat(albatros(line).envelope().performance())
                .extracting(Performance::maxSpeed, Performance::maxClimb, Performance::maxDive, Performance::gliding)
                .containsExactly(speed, climb, dive, gliding);
    }

    @Test
    void anAircraftThatCannotReachItsMinimumSpeedGlides() {
        assertThat(Performance.of(Pad.of("fe2b", "engine-damaged damage 9"), Stock.RULES)
                        .gliding())
                .isFalse();
        assertThat(Performance.of(Pad.of("fe2b", "engine-damaged damage 10"), Stock.RULES)
                        .gliding())
                .isTrue();
    }

    @Test
    void aGliderTurnsOneHexsideAtATime() {
        assertThat(albatros("speed 3 engine-stopped")
                        .plot(new Move(3, 1400, "FRR"))
                        .refusal())
                .contains("it cannot turn 2 hexsides in one hex");
    }

    @Test
    void damagedControlsAddOneToEveryTurn() {
        assertThat(albatros("controls-damaged").envelope().performance().maneuver())
                .isEqualTo(new ManeuverSchedule(List.of(2, 3, 6), List.of(2, 3, 6)));
    }

    @Test
    void theBasicLevelHasNoOverdivesAndNoSlowing() {
        Envelope envelope = new Envelope(Pad.of("albatros-d3", "speed 7 damage 10"), Stock.BASIC);

        assertThat(envelope.performance().maxSpeed()).isEqualTo(9);
        assertThat(envelope.speedAndHeight(7, 1050).refusal()).contains("it can dive 400 m at most");
    }

    private static Navigator albatros(String line) {
        return navigator(Pad.of("albatros-d3", line));
    }

    private static Navigator navigator(Aircraft aircraft) {
        return new Navigator(aircraft, Sky.alone(Stock.RULES, Stock.BOARD, aircraft));
    }
}
