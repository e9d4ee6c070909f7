package tailskid.ui.board;

import java.util.List;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import tailskid.engine.map.Hex;
import tailskid.ui.kit.art.AircraftArt;
import tailskid.ui.kit.art.BalloonArt;
import tailskid.ui.kit.art.Drawing;

/** Something in the air with its shadow, which effects can move. */
final class Sprite {
    /** The wingspan of a scout at the default zoom. */
    static final double SIZE = 70;
    /** Tokens shrink with the map, but no further than this. */
    static final double LEAST_ZOOM = 0.55;

    private static final double SHADOW_SIZE = 0.9 * SIZE;
    private static final double BALLOON_ROTATION = -75;
    /** Above this altitude the shadow's offset stops growing, or it would seem another aircraft's. */
    private static final double HIGHEST_SHADOW = 2200;

    private final Node art;
    private final Node shadowArt;
    private final Group body;
    private final Group shadow;

    private Sprite(Node art, Node shadowArt, ObservableDoubleValue zoom) {
        this.art = art;
        this.shadowArt = shadowArt;
        body = Shapes.legible(new Group(art), zoom, LEAST_ZOOM);
        shadow = Shapes.legible(new Group(shadowArt), zoom, LEAST_ZOOM);
        shadow.setMouseTransparent(true);
        Shapes.cache(body, zoom);
    }

    static Sprite of(AircraftToken token, ObservableDoubleValue zoom) {
        Group art = token.flying()
                ? AircraftArt.painted(token.silhouette(), token.side(), SIZE)
                : AircraftArt.wreck(token.silhouette(), token.side(), 0.68 * SIZE);
        Node shadow =
                token.flying() ? AircraftArt.shadow(token.silhouette(), SHADOW_SIZE) : Drawing.disc(0, 0, 31, "scorch");
        Sprite sprite =
                new Sprite(token.condition() == AircraftToken.Condition.DAMAGED ? smoking(art) : art, shadow, zoom);
        if (token.active() && token.flying()) {
            sprite.body
                    .getChildren()
                    .addAll(
                            0,
                            List.of(
                                    Drawing.disc(0, 0, 42, "active-ring", "casing"),
                                    Drawing.disc(0, 0, 42, "active-ring")));
        }
        sprite.body.setId("aircraft-" + token.id());
        Shapes.explained(sprite.body, token.tooltip());
        return sprite;
    }

    static Sprite of(BalloonToken token, ObservableDoubleValue zoom) {
        Sprite sprite = new Sprite(BalloonArt.painted(token.side(), SIZE), BalloonArt.shadow(SHADOW_SIZE), zoom);
        sprite.body.setId("balloon-" + token.hex());
        Shapes.explained(sprite.body, token.tooltip());
        sprite.moor(token.hex(), token.altitude());
        return sprite;
    }

    private static Node smoking(Node art) {
        Group group = new Group(art);
        for (int puff = 0; puff < 9; puff++) {
            Node smoke =
                    Drawing.disc(5 + 3 * Math.sin(puff * 1.9) + 1.4 * puff, 8.0 * puff + 4, 6 + 1.3 * puff, "soot");
            smoke.setOpacity(0.8 - 0.075 * puff);
            smoke.setMouseTransparent(true);
            group.getChildren().add(smoke);
        }
        return group;
    }

    Node body() {
        return body;
    }

    Node shadow() {
        return shadow;
    }

    void moor(Hex hex, double altitude) {
        pose(HexPlane.centre(hex), BALLOON_ROTATION, altitude);
    }

    void pose(Point2D place, double rotation, double altitude) {
        double drop = altitude <= 0 ? 0 : 4 + Math.min(altitude, HIGHEST_SHADOW) / 55;
        Shapes.at(body, place);
        Shapes.at(shadow, place.add(0.75 * drop, drop));
        // A transform turns about the origin, wherever smoke has pushed the bounds.
        art.getTransforms().setAll(new Rotate(rotation));
        shadowArt.getTransforms().setAll(new Rotate(rotation));
    }

    /** Shrinks it across and along its length, until it is next posed. */
    void shrink(double across, double along) {
        art.getTransforms().add(new Scale(across, along));
        shadowArt.getTransforms().add(new Scale(across, along));
    }
}
