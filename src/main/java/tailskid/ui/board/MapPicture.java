package tailskid.ui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import tailskid.engine.map.Scenery;

/** A map's picture, decoded once for all views, with halved copies that keep it smooth when it is drawn small. */
final class MapPicture {
    private static final Map<String, Optional<MapPicture>> LOADED = new ConcurrentHashMap<>();

    private final List<Image> halvings = new ArrayList<>();

    private MapPicture(Image image) {
        halvings.add(image);
    }

    /** Empty if the picture is missing or unreadable; the map is then drawn from its data. */
    static Optional<MapPicture> of(Scenery.Picture picture) {
        return LOADED.computeIfAbsent(
                picture.file(),
                file -> Optional.ofNullable(MapPicture.class.getResource("/assets/maps/" + file))
                        .map(address -> new Image(address.toExternalForm()))
                        .filter(image -> !image.isError())
                        .map(MapPicture::new));
    }

    /** The picture at its full size, from the smallest copy that is sharp at a scale. */
    ImageView viewFor(double scale) {
        int level = 0;
        for (double next = 0.5; next >= scale; next /= 2) {
            level++;
            if (level == halvings.size()) {
                halvings.add(halved(halvings.get(level - 1)));
            }
        }
        ImageView view = new ImageView(halvings.get(level));
        view.setFitWidth(halvings.get(0).getWidth());
        view.setFitHeight(halvings.get(0).getHeight());
        return view;
    }

    private static Image halved(Image image) {
        ImageView view = new ImageView(image);
        view.setFitWidth(Math.ceil(image.getWidth() / 2));
        view.setFitHeight(Math.ceil(image.getHeight() / 2));
        return view.snapshot(null, null);
    }
}
