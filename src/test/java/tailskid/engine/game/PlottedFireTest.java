package tailskid.engine.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.secretOrders;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Emplacement;
import tailskid.engine.rules.Modifier;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Shot;
import tailskid.testing.Play;

/** How fire differs under secret orders. */
class PlottedFireTest {
    private static List<Shot> shotsAt(String type, String target) {
        Play play = secretOrders()
                .with(RuleOption.DEFLECTION)
                .allied(type, "T20 E")
                .german("albatros-d3", target)
                .start();
        return play.battle().shots(play.aircraft("tom"));
    }

    @ParameterizedTest(name = "from T20 facing E, at {0}: {1}")
    @CsvSource({"T21,1", "U21,0", "U22,1", "S22,1", "V22,0", "V23,1", "T27,1", "T28,0", "T19,0"})
    void aFixedGunCoversAConeWithItsEdgesAndNeedsNoSteadyPath(String hex, int shots) {
        assertThat(shotsAt("se5a", hex)).hasSize(shots);
    }

    @ParameterizedTest
    @CsvSource({"1550m,2", "1600m,3", "1650m,3", "1300m,4"})
    void eachFull100MetresAddsToTheRange(String height, int range) {
        assertThat(shotsAt("se5a", "T22 " + height).get(0).modifiers())
                .contains(new Modifier(-range, Modifier.Reason.RANGE));
    }

    @ParameterizedTest(name = "a {0} at range 2 from {1}: {2}")
    @CsvSource({
        "se5a,T22 E,-1",
        "se5a,T22 NE,-1",
        "se5a,T22 W,-4",
        "se5a,T22 SW,-4",
        "se5a,U22 NW,-2",
        "fe2b,T22 E,-2",
        "fe2b,T22 NW,-2"
    })
    void aFixedGunGainsFromBehindAndLosesFromAheadInPlaceOfDeflection(String type, String target, int total) {
        assertThat(Modifier.total(shotsAt(type, target).get(0).modifiers())).isEqualTo(total);
    }

    @Test
    void bothSidesDeclareBeforeAnyShotIsRolled() {
        Play play = secretOrders()
                .german("albatros-d3", "T20 E speed 4")
                .allied("sopwith-camel", "T25 W speed 4")
                .start();

        play.plotStraight("hans", "tom").fire("hans", "tom");
        assertThat(play.events(CombatEvent.ShotRolled.class)).isEmpty();
        assertThat(play.fire("tom", "hans").events(CombatEvent.ShotRolled.class))
                .hasSize(2);
    }

    @ParameterizedTest(name = "from {0} by {1}: {2}")
    @CsvSource({"K20 E,FF,1", "L20 E,FF,0", "L21 SE,FL,0"})
    void aBalloonStillNeedsTheRowAheadAndASteadyPath(String start, String path, int shots) {
        Play play = secretOrders()
                .allied("sopwith-camel", start + " 750m speed 4")
                .germanBalloon("K26", 800)
                .start();

        assertThat(play.plot("tom", path).shots()).hasSize(shots);
    }

    @Test
    void aGunRisksAJamFromItsThirdRoundRunning() {
        Play play = secretOrders()
                .german("fokker-dr1", "T10 E speed 4")
                .allied("se5a", "T13 E speed 4")
                .start();
        List<Double> risks = new ArrayList<>();
        for (int round = 1; round <= 4; round++) {
            play.plotStraight("tom", "hans");
            risks.add(play.battle().chanceOfJam(play.onlyShot()));
            play.rolling(1, 1, 6).fire("hans", "tom");
        }

        assertThat(play.events(CombatEvent.ShotRolled.class)).hasSize(4);
        assertThat(risks).containsExactly(0.0, 0.0, 1 / 3.0, 1 / 3.0);
    }

    @Test
    void aFireballLastsThroughTheNextRoundsMoves() {
        Play play = secretOrders()
                .allied("spad-13", "K20 E 750m speed 4")
                .germanBalloon("K26", 800)
                .start();

        play.plotStraight("tom").rolling(6, 6).fire("tom", "balloon-K26");
        assertThat(play.battle().sky().fireballs()).hasSize(1);
        assertThat(play.plotStraight("tom").battle().sky().fireballs()).isEmpty();
    }

    @Test
    void aGroundGunFiresOnceATurn() {
        Play play = secretOrders()
                .allied("fe2b", "K20 E speed 3")
                .germanGuns(1, 0, 0)
                .start();
        play.placeGermanGuns(Emplacement.firingAtWill(Hex.of("K23"), Emplacement.Kind.AA));
        List<Integer> shots = new ArrayList<>();
        for (int round = 1; round <= 3; round++) {
            shots.add(play.rolling(1, 1)
                    .plotStraight("tom")
                    .events(CombatEvent.ShotRolled.class)
                    .size());
        }

        assertThat(shots).containsExactly(1, 1, 2);
    }
}
