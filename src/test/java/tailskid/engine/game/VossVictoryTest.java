package tailskid.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tailskid.engine.scenario.Winner;
import tailskid.testing.Play;
import tailskid.testing.Stock;

class VossVictoryTest {
    private static final List<String> PATROL = List.of("mccudden", "se5a-2", "se5a-3");

    /** Everybody is on the map, far apart, with Voss to move. */
    private final Play play = Play.of(Stock.VOSS, 0)
            .restate("voss", "K10 E speed 3")
            .restate("mccudden", "CC10 E speed 4")
            .restate("se5a-2", "EE10 E speed 4")
            .restate("se5a-3", "GG10 E speed 4");

    @Test
    void vossWinsByScoringAndLeavingToTheSouth() {
        vossScores();
        assertThat(play.battle().isOver()).isFalse();

        assertResult(vossLeaves("A9 SE"), Winner.GERMAN, "Voss scores a victory");
    }

    @Test
    void vossWinsByScoringAndLandingAtHome() {
        vossScores();

        assertResult(
                play.restate("voss", "100m").rolling(1).fly("voss", 3, 0, "FFFF"),
                Winner.GERMAN,
                "Voss scores a victory");
    }

    @Test
    void theAlliesWinByDowningVossAtNoCost() {
        assertResult(vossFalls(), Winner.ALLIED, "Voss is downed with no victory");
    }

    @Test
    void vossScoringAndThenFallingIsADraw() {
        vossScores();

        assertResult(vossFalls(), Winner.DRAW, "Neither side");
    }

    @Test
    void anAlliedPilotLostByAccidentSpoilsTheWin() {
        play.flyStraight("voss")
                .rolling(1)
                .fly("se5a-3", 4, 1450, "F".repeat(10))
                .flyStraight("mccudden", "se5a-2");

        assertResult(vossFalls(), Winner.DRAW, "Neither side");
    }

    @Test
    void vossLosesIfHeLeavesFitToFight() {
        assertResult(vossLeaves("A9 SE damage 6"), Winner.ALLIED, "Voss leaves or lands while still fit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"damage 7", "pilot-wounded", "ammo 0"})
    void vossDrawsIfHeLeavesUnfit(String state) {
        assertResult(vossLeaves("A9 SE " + state), Winner.DRAW, "Neither side");
    }

    @Test
    void theAlliesLoseIfAllLeaveFitToFight() {
        play.flyStraight("voss");
        PATROL.forEach(id -> play.restate(id, "OO9 NE").fly(id, "F"));

        assertResult(play, Winner.GERMAN, "All three S.E.5as leave");
    }

    @Test
    void aGliderStillInTheAirCanChangeTheResult() {
        play.restate("se5a-3", "K30 100m engine-stopped hit-by voss");
        assertThat(vossLeaves("A9 SE").battle().isOver()).isFalse();

        assertResult(play.rolling(1).fly("se5a-3", 4, 0, "FFFF"), Winner.GERMAN, "Voss scores a victory");
    }

    @Test
    void thirtyTurnsOfCirclingIsADraw() {
        PATROL.forEach(id -> play.restate(id, "speed 6"));
        while (!play.battle().isOver()) {
            play.fly("voss", "FRFRFR");
            PATROL.forEach(id -> play.fly(id, "FRFRFR"));
        }

        assertThat(play.battle().turn()).isEqualTo(30);
        assertResult(play, Winner.DRAW, "Neither side");
    }

    private void vossScores() {
        play.restate("se5a-3", "K14 E 1500m damage 12")
                .flyStraight("voss")
                .rolling(2, 2, 6)
                .fire("voss", "se5a-3")
                .flyStraight("mccudden", "se5a-2");
    }

    private Play vossLeaves(String line) {
        return play.restate("voss", line).fly("voss", "F");
    }

    private Play vossFalls() {
        return play.rolling(1).fly("voss", 3, 1100, "F".repeat(7));
    }

    private static void assertResult(Play play, Winner winner, String reason) {
        assertThat(play.result().winner()).isEqualTo(winner);
        assertThat(play.result().reason()).startsWith(reason);
    }
}
