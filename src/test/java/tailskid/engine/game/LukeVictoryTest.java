package tailskid.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Emplacement;
import tailskid.engine.scenario.Winner;
import tailskid.testing.Play;
import tailskid.testing.Stock;

class LukeVictoryTest {
    private static final List<Emplacement.Kind> KINDS = List.of(Emplacement.Kind.values());

    /** The guns are all in row A, out of the way, and both SPADs are on the map. */
    private final Play play = Play.of(Stock.LUKE, 0)
            .placeGermanGuns(IntStream.range(0, 18)
                    .mapToObj(i -> Emplacement.firingAtWill(Hex.at(0, i), KINDS.get(i % 3)))
                    .toArray(Emplacement[]::new))
            .restate("luke", "CC5 E speed 4")
            .restate("wehner", "GG5 E speed 4");

    @ParameterizedTest
    @CsvSource({"OO9 NE,ALLIED", "CC1 W,GERMAN"})
    void withBothBalloonsBurnedLukeMustLeaveByTheNorthEdge(String exit, Winner winner) {
        burnBoth();

        assertThat(play.restate("luke", exit).fly("luke", "F").result().winner())
                .isEqualTo(winner);
    }

    @Test
    void landingAtHomeIsNotEnough() {
        burnBoth();

        assertThat(play.restate("luke", "CC5 100m")
                        .rolling(1)
                        .fly("luke", 4, 0, "FFFFF")
                        .result()
                        .winner())
                .isEqualTo(Winner.GERMAN);
    }

    @Test
    void wehnersFateDoesNotCount() {
        burnBoth();
        play.rolling(1).fly("wehner", 4, 900, "F".repeat(10));

        assertThat(play.restate("luke", "OO9 NE").fly("luke", "F").result().winner())
                .isEqualTo(Winner.ALLIED);
    }

    @Test
    void oneBalloonIsNotEnough() {
        burn("M14 800m", "balloon-M21");

        assertThat(play.restate("luke", "OO9 NE").fly("luke", "F").result().winner())
                .isEqualTo(Winner.GERMAN);
    }

    @Test
    void theGameEndsAsSoonAsLukeCannotFinishTheJob() {
        burn("M14 800m ammo 1", "balloon-M21");

        assertThat(play.result().winner()).isEqualTo(Winner.GERMAN);
    }

    @Test
    void onlyLukeMayFireAtBalloons() {
        play.restate("wehner", "M14 800m").flyStraight("wehner");

        assertThat(play.refusal(new Order.Fire("wehner", List.of(new Order.Aim(0, "balloon-M21")))))
                .isEqualTo("orders forbid this pilot to fire at balloons");
    }

    @Test
    void theFokkersMayEnterInTurnFive() {
        while (play.decision().side() == Side.ALLIED) {
            play.flyStraight("luke", "wehner");
        }

        assertThat(play.battle().turn()).isEqualTo(5);
        assertThat(new Arrival(play.battle(), play.aircraft("fokker-1")).hexes())
                .hasToString("[T48, U48, V48, W48, X48]");
    }

    private void burnBoth() {
        burn("M14 800m", "balloon-M21");
        burn("K35 750m", "balloon-K42");
        assertThat(play.battle().isOver()).isFalse();
    }

    private void burn(String line, String balloon) {
        play.restate("luke", line).flyStraight("luke", "wehner").rolling(6, 6).fire("luke", balloon);
    }
}
