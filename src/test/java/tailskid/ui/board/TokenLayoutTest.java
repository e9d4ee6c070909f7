package tailskid.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;

class TokenLayoutTest {
    private static final Hex MIDDLE = Hex.of("T24");

    /** Up to twelve aircraft in a handful of hexes. */
    private static List<TokenLayout.Token> melee(Random random) {
        List<Hex> hexes = MIDDLE.within(random.nextInt(3));
        return IntStream.range(0, 2 + random.nextInt(11))
                .mapToObj(i -> new TokenLayout.Token("a" + i, hexes.get(random.nextInt(hexes.size())), 1000 + 50 * i))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 14, 22, 32, 39, 48, 58, 72})
    void noTagOverlapsAnotherTagOrAnAircraftAndEachAircraftFitsItsHex(double radius) {
        double zoom = radius / HexPlane.RADIUS;
        Random random = new Random(12);
        for (int trial = 0; trial < 150; trial++) {
            List<TokenLayout.Token> tokens = melee(random);
            TokenLayout layout = new TokenLayout(tokens, zoom);
            List<Rectangle2D> tags = List.copyOf(layout.tags(List.of()).values());
            List<Spot> spots = List.copyOf(layout.spots().values());

            assertThat(tags).hasSameSizeAs(tokens);
            for (int i = 0; i < tokens.size(); i++) {
                Spot one = spots.get(i);
                assertThat(tags.subList(0, i)).noneMatch(tags.get(i)::intersects);
                assertThat(tags).noneMatch(one.scaled(zoom)::touches);
                assertThat(spots.subList(0, i))
                        .allMatch(
                                other -> other.centre().distance(one.centre()) >= other.radius() + one.radius() - 1e-6);
                assertThat(reachOf(
                                layout.spots().get(tokens.get(i).id()),
                                tokens.get(i).hex()))
                        .isLessThan(HexPlane.WIDTH / 2 + 1);
            }
        }
    }

    @Test
    void closeUpEveryTagOfASolidBlockOfAircraftStaysUnderItsOwn() {
        double zoom = CameraView.CLOSEST / HexPlane.RADIUS;
        var tokens = MIDDLE.within(1).stream()
                .map(hex -> new TokenLayout.Token(hex.toString(), hex, 1500))
                .toList();

        Map<String, Rectangle2D> tags = new TokenLayout(tokens, zoom).tags(List.of());

        assertThat(tokens)
                .allMatch(token -> HexPlane.hexAt(
                                HexPlane.middle(tags.get(token.id())).multiply(1 / zoom))
                        .equals(token.hex()));
    }

    /** How far a circle reaches towards the nearest side of a hex. */
    private static double reachOf(Spot spot, Hex hex) {
        Point2D offset = spot.centre().subtract(HexPlane.centre(hex));
        return spot.radius()
                + Facing.ALL.stream()
                        .mapToDouble(side -> offset.dotProduct(HexPlane.polar(1, 60.0 * side.hexsides())))
                        .max()
                        .orElseThrow();
    }
}
