package tailskid.ui.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.ui.kit.art.AircraftArt;

/** The balloons and aircraft, the higher over the lower, and their shadows under them all. */
final class AirLayer extends Group {
    /** How far from the centre of a shared hex each aircraft is drawn. */
    private static final double FAN = 19;

    private final ObservableDoubleValue zoom;
    private final Runnable onChange;
    private final Map<String, Sprite> aircraftSprites = new HashMap<>();
    private final Map<Hex, Sprite> balloonSprites = new HashMap<>();
    private List<AircraftToken> aircraft = List.of();
    private List<BalloonToken> balloons = List.of();

    AirLayer(ObservableDoubleValue zoom, Runnable onChange) {
        this.zoom = zoom;
        this.onChange = onChange;
    }

    List<AircraftToken> flying() {
        return aircraft.stream().filter(AircraftToken::flying).toList();
    }

    List<BalloonToken> balloons() {
        return balloons;
    }

    Optional<Sprite> sprite(String id) {
        return Optional.ofNullable(aircraftSprites.get(id));
    }

    Optional<Sprite> balloon(Hex hex) {
        return Optional.ofNullable(balloonSprites.get(hex));
    }

    void showAircraft(List<AircraftToken> tokens) {
        if (!tokens.equals(aircraft)) {
            aircraft.stream().filter(old -> !tokens.contains(old)).forEach(old -> aircraftSprites.remove(old.id()));
            aircraft = List.copyOf(tokens);
            arrange();
        }
    }

    void showBalloons(List<BalloonToken> tokens) {
        if (!tokens.equals(balloons)) {
            balloons = List.copyOf(tokens);
            balloonSprites.clear();
            balloons.forEach(token -> balloonSprites.put(token.hex(), Sprite.of(token, zoom)));
            arrange();
        }
    }

    /** Keeps an aircraft where an effect left it, until the next tokens are shown. */
    void settle(String id, UnaryOperator<AircraftToken> change) {
        aircraft = aircraft.stream()
                .map(token -> token.id().equals(id) ? change.apply(token) : token)
                .toList();
        aircraftSprites.remove(id);
        arrange();
    }

    void removeBalloon(Hex hex) {
        showBalloons(balloons.stream().filter(token -> !token.hex().equals(hex)).toList());
    }

    /** Where an aircraft rests: aircraft that share a hex fan out from its centre. */
    Point2D placeOf(AircraftToken token) {
        Hex hex = token.position().hex();
        List<AircraftToken> stack = flying().stream()
                .filter(other -> other.position().hex().equals(hex))
                .toList();
        int sharing = stack.size() + (balloonSprites.containsKey(hex) ? 1 : 0);
        return sharing < 2 || !token.flying()
                ? HexPlane.centre(hex)
                : HexPlane.centre(hex).add(HexPlane.polar(FAN, 215 + 360.0 * stack.indexOf(token) / sharing));
    }

    private void arrange() {
        List<Sprite> sprites = new ArrayList<>();
        aircraft.stream().filter(token -> !token.flying()).forEach(token -> sprites.add(rest(token)));
        balloons.forEach(token -> balloon(token.hex()).ifPresent(sprites::add));
        flying().stream()
                .sorted(Comparator.comparingInt(token -> token.position().altitude()))
                .forEach(token -> sprites.add(rest(token)));
        getChildren()
                .setAll(Stream.concat(
                                sprites.stream().map(Sprite::shadow),
                                sprites.stream().map(Sprite::body))
                        .toList());
        onChange.run();
    }

    private Sprite rest(AircraftToken token) {
        Sprite sprite = aircraftSprites.computeIfAbsent(token.id(), id -> Sprite.of(token, zoom));
        Point2D place = placeOf(token);
        Position position = token.position();
        sprite.pose(place, AircraftArt.rotation(position.facing()), token.flying() ? position.altitude() : 0);
        if (!place.equals(HexPlane.centre(position.hex()))) {
            sprite.shrink(0.78, 0.78);
        }
        return sprite;
    }
}
