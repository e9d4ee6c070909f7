package tailskid.ui.board;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javafx.beans.value.ObservableDoubleValue;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import tailskid.common.Lists;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Cloud;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Drawing;

/** Draws a cloud: puffs over its hexes, its true border, and its heights. */
final class Clouds {
    private static final int PUFFS = 5;

    private Clouds() {}

    static Node draw(Cloud cloud, ObservableDoubleValue zoom) {
        if (cloud.hexes().isEmpty()) {
            return new Group();
        }
        Group drawing =
                new Group(puffs(cloud), Shapes.area(Set.copyOf(cloud.hexes()), "cloud-border"), label(cloud, zoom));
        Bitmaps.keep(drawing);
        return drawing;
    }

    /** From north to south, so that each billow's lit top lies over the shade of the one behind. */
    static Node puffs(Cloud cloud) {
        Group shade = new Group();
        Group puffs = new Group();
        for (Hex hex : cloud.hexes().stream()
                .sorted(Comparator.comparingInt(Hex::row).reversed())
                .toList()) {
            // Seeded by the place in the cloud, so that it keeps its shape as it drifts.
            int seed = 7 * cloud.hexes().indexOf(hex);
            Point2D centre = HexPlane.centre(hex);
            shade.getChildren().add(Shapes.at(Drawing.disc(7, 11, 44, "cloud-shade"), centre));
            for (int puff = 0; puff < PUFFS; puff++) {
                Point2D aside = HexPlane.polar(puff == PUFFS - 1 ? 3 : 17, 53.0 * seed + 90 * puff);
                double radius = 22 + 5 * Math.sin(2.3 * (seed + puff));
                puffs.getChildren().add(Shapes.at(Drawing.disc(0, 0, radius, "cloud-puff"), centre.add(aside)));
            }
        }
        return new Group(shade, Parts.styled(puffs, "cloud-puffs"));
    }

    private static Node label(Cloud cloud, ObservableDoubleValue zoom) {
        String heights = String.format(Locale.ROOT, "%,d to %s", cloud.base(), Position.metres(cloud.top()));
        Group words = new Group(
                Drawing.text("Cloud", 0, -9, "cloud-name"),
                Drawing.text(heights, 0, 9, "cloud-heights", "casing"),
                Drawing.text(heights, 0, 9, "cloud-heights"));
        Point2D middle = HexPlane.middle(HexPlane.bounds(cloud.hexes()));
        List<Point2D> centres = Lists.mapped(cloud.hexes(), HexPlane::centre);
        return Shapes.at(
                Shapes.sized(words, zoom, 0.9, 1.1),
                Collections.min(centres, Comparator.comparingDouble(middle::distance)));
    }
}
