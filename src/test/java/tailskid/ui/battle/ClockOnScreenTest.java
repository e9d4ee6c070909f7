package tailskid.ui.battle;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tailskid.engine.game.TableSettings;
import tailskid.engine.map.Hex;
import tailskid.testing.Samples;
import tailskid.testing.Stock;

class ClockOnScreenTest extends BattleTestBase {
    @Test
    void theClockCountsDownStopsForADialogAndThenFliesTheAircraftOn() {
        interact(() -> window.play(Samples.played(Stock.VOSS, 1, 0).with(new TableSettings(2, false))));
        awaitTurn();
        assertThat(textOf("#move-clock")).isEqualTo("0:02");

        passASecond();
        type(KeyCode.ESCAPE);
        passASecond();
        passASecond();
        type(KeyCode.ESCAPE);
        assertThat(textOf("#move-clock")).isEqualTo("0:01");
        assertThat(table().saved().record().entries()).isEmpty();

        passASecond();
        awaitTurn();

        assertThat(log()).hasSize(2).first().isEqualTo("Voss runs out of time with no plan, and carries on");
        assertThat(log().get(1)).startsWith("Voss flies to");
        assertThat(textOf("#move-clock")).isEqualTo("0:02");
    }

    @Test
    void thePlanOnScreenIsFlownWhenTimeRunsOut() {
        interact(() -> window.play(Samples.played(Stock.VOSS, 1, 0).with(new TableSettings(1, false))));
        awaitTurn();
        clickHex(Hex.of("DD36"));

        passASecond();

        assertThat(aircraft("voss").hex()).isEqualTo(Hex.of("DD36"));
        assertThat(log()).contains("Voss runs out of time, and follows the plan on screen");
    }
}
