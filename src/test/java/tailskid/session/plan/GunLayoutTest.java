package tailskid.session.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Emplacement;
import tailskid.testing.Play;
import tailskid.testing.Stock;

class GunLayoutTest {

    private final Play play = Play.of(Stock.LUKE, 1);
    private final GunLayout layout = new GunLayout(play.game().view(Side.GERMAN));

    private Ruling<Emplacement> placeAa(String hex) {
        return layout.place(Emplacement.firingAtWill(Hex.of(hex), Emplacement.Kind.AA));
    }

    @Test
    void aBadSiteSaysWhy() {
        assertThat(placeAa("M22").refusal()).contains("M22 is too near a balloon: keep 2 hexes away");
        assertThat(placeAa("U22").refusal()).contains("U22 is not on German ground");
        assertThat(layout.left()).isEqualTo(18);
    }

    @Test
    void theSeventhGunIsRefusedButAPlacedOneCanStillBeGivenNewOrders() {
        IntStream.rangeClosed(1, 6).forEach(number -> placeAa("C" + number).orThrow());

        assertThat(placeAa("C7").isAllowed()).isFalse();
        layout.place(new Emplacement(Hex.of("C1"), Emplacement.Kind.AA, Emplacement.StandingOrder.NAMED, "luke"))
                .orThrow();
        assertThat(layout.at(Hex.of("C1")).orElseThrow().quarry()).isEqualTo("luke");
    }

    @Test
    void placingTheRestKeepsWhatThePlayerPlaced() {
        Emplacement mine = placeAa("C1").orThrow();

        layout.placeTheRest(1);

        assertThat(layout.placed()).hasSize(18).contains(mine);
        assertThat(play.game().apply(layout.order()).refusal()).isEmpty();
    }
}
