package tailskid.ui.pad;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.layout.Pane;
import tailskid.ui.kit.Parts;

/** Boxes that share the width equally, and share their edges. */
final class BoxRow extends Pane {
    private static final int ROOMY = 12;

    private final List<Box> boxes = new ArrayList<>();

    BoxRow() {
        Parts.styled(this, "box-row");
    }

    /** The row's boxes, once there are this many. */
    List<Box> boxes(int count) {
        Section.resize(this, boxes, count, Box::new);
        Section.mark(this, "dense", count > ROOMY);
        return boxes;
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected void layoutChildren() {
        double pitch = (getWidth() - 1) / boxes.size();
        for (int i = 0; i < boxes.size(); i++) {
            double left = snapPositionX(i * pitch);
            boxes.get(i).resizeRelocate(left, 0, snapPositionX((i + 1) * pitch) - left + 1, getHeight());
        }
    }
}
