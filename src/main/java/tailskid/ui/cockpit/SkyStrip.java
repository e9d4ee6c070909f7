package tailskid.ui.cockpit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import tailskid.engine.map.Position;
import tailskid.session.Livery;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Badge;

/** The strip of the ladder where aircraft and balloons are seen from the side. */
final class SkyStrip extends Strip {
    private final List<Tag> tags = new ArrayList<>();
    private final Label more = Parts.label("", "more-markers");
    private int focus;

    /** A marker's label, and the line that leads to it from its true altitude. */
    private record Tag(int altitude, Label label, Line leader) {}

    SkyStrip() {
        super("sky-strip");
    }

    /** Adds the markers, above whatever the strip already holds. */
    void mark(Ladder ladder) {
        focus = ladder.altitude();
        tags.clear();
        for (Ladder.Marker marker : ladder.markers()) {
            Tag tag = new Tag(marker.altitude(), label(marker), Parts.styled(new Line(), "sky-leader"));
            tag.leader().setManaged(false);
            tags.add(tag);
            getChildren().addAll(tag.leader(), tag.label());
        }
        getChildren().add(more);
    }

    private Label label(Ladder.Marker marker) {
        Label label = Parts.label(marker.name(), "sky-marker", "as-" + Parts.styleOf(marker.kind()));
        Livery livery = marker.livery();
        label.setGraphic(livery == null ? Parts.styled(new Region(), "profile") : Badge.of(livery, 17));
        if (!span().contains(marker.altitude())) {
            String arrow = marker.altitude() > span().high() ? "↑" : "↓";
            label.setText(marker.name() + "\n" + arrow + Position.metres(marker.altitude()));
            label.getStyleClass().add("beyond");
        }
        return label;
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        boolean all = tags.stream().mapToDouble(SkyStrip::heightOf).sum() <= getHeight();
        double room = getHeight() - (all ? 0 : more.prefHeight(-1));
        List<Tag> shown = nearestThatFit(room);
        more.setText(all ? "" : "+" + (tags.size() - shown.size()) + " more");
        more.resizeRelocate(0, room, getWidth(), getHeight() - room);
        tags.forEach(tag -> tag.label().setVisible(shown.contains(tag)));
        tags.forEach(tag -> tag.leader().setVisible(shown.contains(tag) && span().contains(tag.altitude())));

        double[] heights = shown.stream().mapToDouble(SkyStrip::heightOf).toArray();
        double[] tops =
                Stacking.tops(shown.stream().mapToDouble(this::wantedTop).toArray(), heights, room);
        for (int i = 0; i < tops.length; i++) {
            Tag tag = shown.get(i);
            double top = snapPositionY(tops[i]);
            tag.label().resizeRelocate(0, top, getWidth(), heights[i]);
            tag.leader().setStartY(yOf(tag.altitude()));
            tag.leader().setEndX(tag.label().getPadding().getLeft());
            tag.leader().setEndY(top + heights[i] / 2);
        }
    }

    /** A marker that is out of view is clamped to the end of the strip, so that it displaces no neighbour. */
    private double wantedTop(Tag tag) {
        return Math.max(0, Math.min(getHeight(), yOf(tag.altitude()))) - heightOf(tag) / 2;
    }

    /** From the highest down. */
    private List<Tag> nearestThatFit(double room) {
        List<Tag> kept = new ArrayList<>(tags);
        kept.sort(Comparator.comparingInt(tag -> Math.abs(tag.altitude() - focus)));
        while (!kept.isEmpty() && kept.stream().mapToDouble(SkyStrip::heightOf).sum() > room) {
            kept.remove(kept.size() - 1);
        }
        kept.sort(Comparator.comparingInt(tag -> -tag.altitude()));
        return kept;
    }

    private static double heightOf(Tag tag) {
        return Math.ceil(tag.label().prefHeight(-1));
    }
}
