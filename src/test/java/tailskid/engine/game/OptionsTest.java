package tailskid.engine.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.skirmish;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Initiative;
import tailskid.engine.rules.Modifier;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Sky;
import tailskid.engine.scenario.Start;
import tailskid.testing.Pad;
import tailskid.testing.Play;
import tailskid.testing.Stock;

class OptionsTest {
    @ParameterizedTest(name = "{0} m, rolling {1}: {2}")
    @CsvSource({
        "800,3,T23",
        "850,3,T24",
        "2000,4,T24",
        "2050,3,T25",
        "1500,1,S24",
        "1500,2,S24",
        "1500,5,U24",
        "1500,6,S23"
    })
    void theWindCarriesHighAircraftFarther(int altitude, int die, String hex) {
        Play play = skirmish()
                .with(RuleOption.WIND)
                .german("albatros-d3", "T20 E speed 3 " + altitude + "m")
                .start();

        assertThat(play.rolling(die).flyStraight("hans").aircraft("hans").hex()).hasToString(hex);
    }

    @Test
    void aDriftStopsShortOfTheEdgeAndOfAnotherAircraft() {
        Play play = skirmish()
                .with(RuleOption.WIND)
                .german("albatros-d3", "T43 E 3000m speed 3")
                .german("albatros-d3", "T44 E 3000m speed 3")
                .start();

        play.flyStraight("hans").rolling(3).flyStraight("fritz");

        assertThat(play.battle().sky().flying())
                .extracting(it -> it.hex().toString())
                .containsExactly("T47", "T48");
    }

    @ParameterizedTest(name = "{0} and {1}: {2}")
    @CsvSource({
        "T24,T28 E,3",
        "T24,T29 E,0",
        "T24,U26 NE,3",
        "T24,T26 W,0",
        "T24 1550m,T27 E,4",
        "T24 1550m,T28 E,1",
        "T24 1800m,T25 E,1",
        "T24 double-ace,K5 E,2"
    })
    void rankATailAndHeightAddToInitiative(String line, String enemy, int bonus) {
        Aircraft albatros = Pad.of("albatros-d3", line);
        Sky sky = Sky.alone(Stock.RULES, Stock.BOARD, albatros).withAircraft(List.of(albatros, Pad.of("fe2b", enemy)));

        assertThat(Modifier.total(new Initiative(sky).modifiers(albatros))).isEqualTo(bonus);
        assertThat(new Initiative(sky).modifiers(sky.aircraft("fe2b")))
                .contains(new Modifier(-1, Modifier.Reason.TWO_SEATER));
    }

    @Test
    void aircraftMoveOneAtATimeLowestFirstAndATieIsRolledAgain() {
        Play play = skirmish()
                .with(RuleOption.INITIATIVE)
                .german("albatros-d3", "K5 E speed 3")
                .arriving(Side.ALLIED, "se5a", Start.on(Edge.NORTH, 1500, 1), null)
                .start();

        play.rolling(3, 3, 2, 4, 6, 6, 1).order(new Order.Enter("tom", Hex.of("OO5"), Facing.SE));

        assertThat(play.events(FlowEvent.InitiativeRolled.class))
                .extracting(FlowEvent.InitiativeRolled::tieBreak)
                .containsExactly(false, false, true, true);
        assertThat(play.decision()).isEqualTo(new Decision.Fly(Side.GERMAN, List.of("hans")));
        assertThat(play.flyStraight("hans").decision()).isEqualTo(new Decision.Fly(Side.ALLIED, List.of("tom")));
    }

    @Test
    void aPilotOnATailNeedsNoSteadyMove() {
        Play play = skirmish()
                .with(RuleOption.INITIATIVE)
                .german("fokker-dr1", "T20 E speed 4")
                .allied("se5a", "T23 E speed 4")
                .start();

        flyInTurn(play, Map.of("hans", "FLFRFRFL", "tom", "FFFF"));

        assertThat(play.aircraft("hans").flight().steady()).isFalse();
        assertThat(play.onlyShot().shooter()).isEqualTo("hans");
    }

    @Test
    void aGunRisksAJamFromItsThirdTurnRunning() {
        Play play = skirmish()
                .with(RuleOption.INITIATIVE)
                .german("fokker-dr1", "T10 E speed 4")
                .allied("se5a", "T12 E speed 4")
                .start();
        List<Double> risks = new ArrayList<>();
        for (int turn = 1; turn <= 4; turn++) {
            flyInTurn(play, Map.of("hans", "FFFF", "tom", "FFFF"));
            risks.add(play.battle().chanceOfJam(play.onlyShot()));
            play.rolling(1, 1, 6).fire("hans", "tom");
        }

        assertThat(risks).containsExactly(0.0, 0.0, 1 / 3.0, 1 / 3.0);
    }

    @Test
    void aFireballLastsThroughTheNextTurnsMoves() {
        Play play = skirmish()
                .with(RuleOption.INITIATIVE)
                .allied("spad-13", "K19 E 750m speed 4")
                .germanBalloon("K26", 800)
                .start();

        assertThat(play.flyStraight("tom")
                        .rolling(6, 6)
                        .fire("tom", "balloon-K26")
                        .battle()
                        .sky()
                        .fireballs())
                .hasSize(1);
        assertThat(play.fly("tom", "FRFF").battle().sky().fireballs()).isEmpty();
    }

    private static void flyInTurn(Play play, Map<String, String> paths) {
        for (int i = 0; i < paths.size(); i++) {
            String id = ((Decision.Fly) play.decision()).aircraft().get(0);
            play.fly(id, paths.get(id));
        }
    }
}
