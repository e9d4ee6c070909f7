package tailskid.engine.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.skirmish;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Crew;
import tailskid.engine.aircraft.Health;
import tailskid.engine.aircraft.Side;
import tailskid.engine.aircraft.Status;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Envelope;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.SpeedAndHeight;
import tailskid.engine.scenario.Start;
import tailskid.engine.scenario.Winner;
import tailskid.testing.Play;
import tailskid.testing.Stock;

class MoveResolutionTest {
    private static Play hans(String line) {
        return skirmish()
                .german("albatros-d3", line)
                .allied("se5a", "MM5 E speed 4")
                .start();
    }

    @ParameterizedTest
    @CsvSource({"2,BROKE_UP,KILLED", "3,FLYING,UNHURT"})
    void anOverdiveTearsTheWingsOffOnOneOrTwo(int die, Status status, Health pilot) {
        Aircraft hans =
                hans("speed 3").rolling(die).fly("hans", 3, 1050, "FFFFFFFF").aircraft("hans");

        assertThat(hans.status()).isEqualTo(status);
        assertThat(hans.crew().pilot()).isEqualTo(pilot);
    }

    @Test
    void theWingsAreTestedBeforeTheLanding() {
        Play play = hans("K10 450m speed 3").rolling(1).fly("hans", 3, 0, "FFFFFFFF");

        assertThat(play.aircraft("hans").status()).isEqualTo(Status.BROKE_UP);
        assertThat(play.events(FlightEvent.LandingTried.class)).isEmpty();
    }

    @ParameterizedTest(name = "{0}, rolling {1}: {2}")
    @CsvSource(textBlock = """
        K20,               4, LANDED_AT_HOME, UNHURT,  false, false
        K20,               5, WRECKED,        WOUNDED, false, true
        K20,               6, WRECKED,        KILLED,  false, true
        K20 pilot-wounded, 3, LANDED_AT_HOME, WOUNDED, false, false
        K20 pilot-wounded, 4, WRECKED,        KILLED,  false, true
        U20,               3, LANDED_AWAY,    UNHURT,  false, true
        U20,               4, WRECKED,        WOUNDED, false, true
        CC20,              4, LANDED_AWAY,    UNHURT,  true,  true
        """)
    void aForcedLanding(String line, int die, Status status, Health pilot, boolean captured, boolean downed) {
        Aircraft hans = hans(line + " 100m speed 3")
                .rolling(die)
                .fly("hans", 3, 0, "FFFF")
                .aircraft("hans");

        assertThat(hans.status()).isEqualTo(status);
        assertThat(hans.status().isDowned()).isEqualTo(downed);
        assertThat(hans.crew()).extracting(Crew::pilot, Crew::captured).containsExactly(pilot, captured);
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource({
        "A1 SW,LEFT_FOR_HOME",
        "A1 W,LEFT",
        "OO9 NE,LEFT",
        "A9 SE engine-stopped,LEFT_FOR_HOME",
        "K1 W engine-stopped,LEFT",
        "U1 W engine-stopped,GLIDED_AWAY",
        "CC1 W engine-stopped,GLIDED_AWAY"
    })
    void leavingTheMap(String line, Status status) {
        assertThat(hans(line + " speed 3")
                        .fly("hans", 3, 1400, "F")
                        .aircraft("hans")
                        .status())
                .isEqualTo(status);
    }

    @Test
    void anAircraftEntersOnItsOwnStretchOfTheEdgeFacingTheMap() {
        Play play = Play.of(Stock.VOSS, 0).fly("voss", 3, 1500, "FFF");

        assertThat(play.refusal(new Order.Enter("mccudden", Hex.of("J48"), Facing.W)))
                .isEqualTo("McCudden enters between A48 and I48");
        assertThat(play.refusal(new Order.Enter("mccudden", Hex.of("C48"), Facing.E)))
                .isEqualTo("it must face a hex on the map");
        assertThat(play.refusal(new Order.StayOff("mccudden"))).isEqualTo("McCudden must enter now");
        assertThat(play.refusal(Order.Fly.of("mccudden", new Move(4, 2000, "FFFF"))))
                .isEqualTo("McCudden must enter first");

        play.order(new Order.Enter("mccudden", Hex.of("C48"), Facing.W));

        assertThat(play.refusal(new Order.Enter("se5a-2", Hex.of("C48"), Facing.W)))
                .isEqualTo("C48 is taken at that altitude");
        assertThat(new Envelope(play.aircraft("mccudden"), Stock.RULES)
                        .speedsAndHeights().stream()
                                .filter(SpeedAndHeight::isLevel)
                                .map(SpeedAndHeight::speed))
                .containsExactly(4, 5, 6, 7, 8, 9, 10, 11);
    }

    @Test
    void aLateArrivalMayStayOffAndComeLater() {
        Start fromTurnTwo = new Start(null, null, Edge.EAST, null, null, 1500, null, 2, true);
        Play play = skirmish()
                .allied("se5a", "T5 E speed 4")
                .arriving(Side.GERMAN, "fokker-d7", fromTurnTwo, null)
                .start();

        assertThat(play.flyStraight("tom").decision().side()).isEqualTo(Side.ALLIED);
        assertThat(play.flyStraight("tom").decision()).isEqualTo(new Decision.Fly(Side.GERMAN, List.of("hans")));
        assertThat(play.order(new Order.StayOff("hans")).flyStraight("tom").decision())
                .isEqualTo(new Decision.Fly(Side.GERMAN, List.of("hans")));
    }

    @Test
    void aReplacementComesOnlyOnceItsForerunnerIsDowned() {
        Play play = skirmish()
                .german("albatros-d3", "speed 3")
                .arriving(Side.GERMAN, "fokker-d7", Start.on(Edge.SOUTH, 1500, 1), "hans")
                .allied("se5a", "MM5 E speed 4")
                .start();
        assertThat(play.decision()).isEqualTo(new Decision.Fly(Side.GERMAN, List.of("hans")));
        assertThat(play.battle().roster()).extracting(Aircraft::id).containsExactly("tom", "hans");

        play.rolling(1).fly("hans", 3, 1050, "FFFFFFFF").flyStraight("tom");

        assertThat(play.decision()).isEqualTo(new Decision.Fly(Side.GERMAN, List.of("fritz")));
    }

    @Test
    void anOrderOutOfPlaceSaysWhy() {
        Play play = hans("speed 3");

        assertThat(play.refusal(Order.Fly.of("tom", new Move(4, 1500, "FFFF")))).isEqualTo("it is not Tom's move");
        assertThat(play.refusal(new Order.StayOff("nobody"))).isEqualTo("there is no aircraft \"nobody\"");
        assertThat(play.refusal(new Order.Fire("hans", List.of()))).isEqualTo("Hans cannot fire now");
        assertThat(play.refusal(new Order.ChooseTarget("raid", 0))).isEqualTo("the Germans must move first");
        assertThat(play.refusal(new Order.Enter("hans", Hex.of("A1"), Facing.E)))
                .isEqualTo("Hans has already entered");
    }

    @Test
    void anAttackerMayDeclareAsSoonAsItHasMovedButOnlyOnce() {
        Play play = skirmish()
                .german("albatros-d3", "K20 E speed 3")
                .german("albatros-d3", "C3 E speed 3")
                .allied("se5a", "K25 E")
                .start()
                .flyStraight("hans");
        assertThat(play.refusal(new Order.Fire("hans", List.of(new Order.Aim(1, "tom")))))
                .isEqualTo("Hans has no such gun");
        assertThat(play.refusal(new Order.Fire("hans", List.of(new Order.Aim(0, "fritz")))))
                .isEqualTo("\"fritz\" is not an enemy in the air");

        play.fire("hans", "tom");

        assertThat(play.refusal(new Order.Fire("hans", List.of()))).isEqualTo("Hans has already declared");
        assertThat(play.events(CombatEvent.ShotRolled.class)).isEmpty();
        assertThat(play.flyStraight("fritz").events(CombatEvent.ShotRolled.class))
                .hasSize(1);
    }

    @Test
    void aSideMayConcedeAtAnyTime() {
        Play play = hans("speed 3").order(new Order.Concede(Side.ALLIED));

        assertThat(play.result()).isEqualTo(new Result(Winner.GERMAN, Result.Code.CONCEDED, "The Allies conceded."));
        assertThat(play.refusal(new Order.Concede(Side.GERMAN))).isEqualTo("the game is over");
    }

    @ParameterizedTest
    @CsvSource({"K20,FLYING", "U20,STRANDED", "CC20,STRANDED"})
    void atTheTurnLimitAGliderAwayFromHomeCountsAsDowned(String hex, Status status) {
        Play play = skirmish()
                .turnLimit(1)
                .german("albatros-d3", hex + " speed 3 engine-stopped")
                .allied("se5a", "MM5 E speed 4")
                .start();

        play.fly("hans", 3, 1400, "FFF").flyStraight("tom");

        assertThat(play.result().winner()).isEqualTo(Winner.DRAW);
        assertThat(play.aircraft("hans").status()).isEqualTo(status);
    }
}
