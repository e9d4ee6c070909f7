package tailskid.engine.pilot;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.engine.pilot.PilotFlights.toTheDeath;

import org.junit.jupiter.api.Test;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Order;
import tailskid.engine.game.SideView;
import tailskid.engine.rules.Move;
import tailskid.testing.Play;

class HintTest {
    private final Play play = toTheDeath()
            .allied("albatros-d3", "T20 E 1500m speed 9")
            .german("albatros-d3", "T28 E 1500m speed 4 damage 10")
            .start();
    private final SideView view = play.game().view(Side.ALLIED);

    @Test
    void aHintIsALegalMoveWithItsReason() {
        Hint hint = Hint.of(view, "tom");

        assertThat(hint.reason())
                .startsWith("It fires at Hans from range 1, 92% to hit, ")
                .endsWith(".");
        assertThat(play.order(hint.order()).shots()).isEqualTo(hint.shots());
    }

    @Test
    void theExpertsOwnMoveCostsNothingAndTurningAwayFromAKillCostsMuch() {
        assertThat(Review.of(view, Hint.of(view, "tom").order()).cost()).isZero();
        assertThat(Review.of(view, Order.Fly.of("tom", new Move(9, 1500, "FRRFFFFFF")))
                        .cost())
                .isGreaterThan(0.05);
    }
}
