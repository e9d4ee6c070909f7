package tailskid.ui.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import tailskid.common.Lists;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.ui.kit.art.AircraftArt;

/** The balloons and aircraft, the higher over the lower, with their hexes, shadows and tails under them all. */
final class AirLayer extends Group {
    private static final double WRECK = 20;

    private final ObservableDoubleValue zoom;
    private final Runnable onChange;
    private final Map<String, Sprite> sprites = new HashMap<>();
    private final Group tails = new Group();
    private List<AircraftToken> aircraft = List.of();
    private List<BalloonToken> balloons = List.of();
    private TokenLayout layout = new TokenLayout(List.of(), 1);

    AirLayer(ObservableDoubleValue zoom, Runnable onChange) {
        this.zoom = zoom;
        this.onChange = onChange;
        tails.setMouseTransparent(true);
        zoom.addListener((property, old, now) -> arrange());
    }

    List<AircraftToken> flying() {
        return Lists.filtered(aircraft, AircraftToken::flying);
    }

    List<BalloonToken> balloons() {
        return balloons;
    }

    TokenLayout arrangement() {
        return layout;
    }

    /** Where a token rests, unless it is a wreck or is not on the map. */
    Optional<Spot> spotOf(String id) {
        return Optional.ofNullable(layout.spots().get(id));
    }

    /** The token at a point of the plane. */
    Optional<String> at(Point2D point) {
        return layout.spots().entrySet().stream()
                .filter(spot -> spot.getValue().centre().distance(point)
                        <= spot.getValue().radius())
                .map(Map.Entry::getKey)
                .findFirst();
    }

    Optional<Sprite> sprite(String id) {
        return Optional.ofNullable(sprites.get(id));
    }

    /** A sprite that is about to leave its hex, and so any tail that it is on or has. */
    Optional<Sprite> lift(String id) {
        tails.setVisible(false);
        sprite(id).ifPresent(sprite -> sprite.plot().setVisible(false));
        return sprite(id);
    }

    void showAircraft(List<AircraftToken> tokens) {
        if (!tokens.equals(aircraft)) {
            aircraft.stream().filter(old -> !tokens.contains(old)).forEach(old -> sprites.remove(old.id()));
            aircraft = List.copyOf(tokens);
            arrange();
        }
    }

    void showBalloons(List<BalloonToken> tokens) {
        if (!tokens.equals(balloons)) {
            balloons.forEach(old -> sprites.remove(old.id()));
            balloons = List.copyOf(tokens);
            arrange();
        }
    }

    /** Keeps an aircraft where an effect left it, until the next tokens are shown. */
    void settle(String id, UnaryOperator<AircraftToken> change) {
        aircraft = Lists.changed(aircraft, token -> token.id().equals(id), change);
        sprites.remove(id);
        arrange();
    }

    void removeBalloon(Hex hex) {
        showBalloons(Lists.filtered(balloons, token -> !token.hex().equals(hex)));
    }

    private void arrange() {
        layout = new TokenLayout(
                Lists.join(
                        Lists.mapped(
                                flying(),
                                it -> new TokenLayout.Token(
                                        it.id(),
                                        it.position().hex(),
                                        it.position().altitude())),
                        Lists.mapped(balloons, it -> new TokenLayout.Token(it.id(), it.hex(), it.altitude()))),
                zoom.get());
        List<Sprite> drawn = new ArrayList<>();
        aircraft.stream().filter(token -> !token.flying()).forEach(token -> drawn.add(rest(token)));
        balloons.forEach(token -> drawn.add(rest(token)));
        flying().stream().sorted(Comparator.comparing(AircraftToken::active)).forEach(token -> drawn.add(rest(token)));
        drawTails();
        getChildren().setAll(Lists.mapped(drawn, Sprite::shadow));
        getChildren().addAll(Lists.mapped(drawn, Sprite::plot));
        getChildren().add(tails);
        getChildren().addAll(Lists.mapped(drawn, Sprite::body));
        onChange.run();
    }

    private void drawTails() {
        tails.setVisible(true);
        tails.getChildren().clear();
        for (AircraftToken token : flying()) {
            Optional.ofNullable(token.quarry())
                    .flatMap(this::spotOf)
                    .ifPresent(quarry -> tails.getChildren()
                            .add(Markers.tail(token.livery(), spotOf(token.id()).orElseThrow(), quarry)));
        }
    }

    private Sprite rest(AircraftToken token) {
        Sprite sprite = sprites.computeIfAbsent(token.id(), id -> Sprite.of(token, zoom));
        Position position = token.position();
        Spot spot = spotOf(token.id()).orElseGet(() -> new Spot(HexPlane.centre(position.hex()), WRECK));
        sprite.fit(spot.radius(), zoom.get());
        sprite.pose(spot.centre(), AircraftArt.rotation(position.facing()), token.flying() ? position.altitude() : 0);
        return sprite;
    }

    private Sprite rest(BalloonToken token) {
        Sprite sprite = sprites.computeIfAbsent(token.id(), id -> Sprite.of(token, zoom));
        Spot spot = spotOf(token.id()).orElseThrow();
        sprite.fit(spot.radius(), zoom.get());
        sprite.moor(spot.centre(), token.altitude());
        return sprite;
    }
}
