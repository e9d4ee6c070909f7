package tailskid.ui.battle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.SideView;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Emplacement;
import tailskid.session.plan.FiringPass;
import tailskid.session.plan.ShotFinder;
import tailskid.session.plan.Situation;
import tailskid.testing.Play;
import tailskid.testing.Stock;

/** Two games that differ only in what the German positions hold must look the same to the Allies. */
class SecrecyTest {

    private static final Hex NEAR = Hex.of("O19");

    private static List<Object> allThatTheAlliesSee(int rotation, Emplacement.StandingOrder order) {
        var play = Play.of(Stock.LUKE, 1);
        var guns = IntStream.range(0, 18)
                .mapToObj(i -> new Emplacement(
                        NEAR.step(Facing.E, i),
                        List.of(Emplacement.Kind.values()).get((i + rotation) % 3),
                        order,
                        null))
                .toArray(Emplacement[]::new);
        play.placeGermanGuns(guns).restate("luke", "T17 SE 800m speed 6");
        SideView view = play.game().view(Side.ALLIED);

        var seen = new ArrayList<Object>(
                List.of(view, play.log(), new Tokens(view).ground(), new Situation(view).progress()));
        for (FiringPass pass :
                new ShotFinder(view, play.aircraft("luke")).survey().best()) {
            seen.addAll(List.of(
                    pass.position(),
                    pass.prospect(),
                    pass.forecast().threats(),
                    pass.forecast().notices()));
        }
        return seen;
    }

    @Test
    void viewsLogsTooltipsAndOddsAreIdentical() {
        var one = allThatTheAlliesSee(0, Emplacement.StandingOrder.NEAREST);
        var other = allThatTheAlliesSee(1, Emplacement.StandingOrder.POINT_BLANK);

        assertThat(one).isEqualTo(other);
        assertThat(one.toString()).contains("Unknown position", "Unknown O19, if AA");
    }
}
