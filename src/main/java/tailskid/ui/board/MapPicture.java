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
        }
        ImageView view = new ImageView(halved(level));
        view.setFitWidth(halved(0).getWidth());
        view.setFitHeight(halved(0).getHeight());
        return view;
    }

    /** The copy that has been halved so many times. Any thread may ask for it. */
    synchronized Image halved(int times) {
        while (halvings.size() <= times) {
            halvings.add(Halving.of(halvings.get(halvings.size() - 1)));
        }
        return halvings.get(times);
    }
}
