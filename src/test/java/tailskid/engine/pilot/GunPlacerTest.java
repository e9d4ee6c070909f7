package tailskid.engine.pilot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Order;
import tailskid.engine.game.SideView;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Emplacement;
import tailskid.testing.Play;
import tailskid.testing.Stock;

class GunPlacerTest {
    private final SideView germans = Play.of(Stock.LUKE, 1).game().view(Side.GERMAN);

    @Test
    void keepsWhatIsPlacedAndAddsTheRestWhereRaidersMustCome() {
        Emplacement own = Emplacement.firingAtWill(Hex.of("C3"), Emplacement.Kind.AA);

        List<Emplacement> all = GunPlacer.complete(germans, List.of(own), 5);

        assertThat(Play.of(Stock.LUKE, 1)
                        .order(new Order.PlaceGuns(Side.GERMAN, all))
                        .decision())
                .isInstanceOf(Decision.Fly.class);
        assertThat(all.get(0)).isEqualTo(own);
        assertThat(all.subList(1, all.size()))
                .allMatch(it ->
                        Math.min(it.hex().distanceTo(Hex.of("M21")), it.hex().distanceTo(Hex.of("K42"))) <= 6)
                .allMatch(it -> "luke".equals(it.quarry()));
    }

    @Test
    void eachSeedHasALayoutOfItsOwn() {
        assertThat(GunPlacer.complete(germans, List.of(), 1))
                .isEqualTo(GunPlacer.complete(germans, List.of(), 1))
                .isNotEqualTo(GunPlacer.complete(germans, List.of(), 2));
    }
}
