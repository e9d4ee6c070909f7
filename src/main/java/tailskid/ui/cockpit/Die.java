package tailskid.ui.cockpit;

import javafx.scene.layout.Pane;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Drawing;

/** The face of a die. */
public final class Die extends Pane {
    /** The pips of each face, as cells of a three by three grid. */
    private static final int[][] PIPS = {{4}, {2, 6}, {2, 4, 6}, {0, 2, 6, 8}, {0, 2, 4, 6, 8}, {0, 2, 3, 5, 6, 8}};

    private static final double SIZE = 18;
    private static final double PITCH = 4.6 / SIZE;
    private static final double PIP = 1.75 / SIZE;

    /** As large as a line of text. */
    public Die(int face) {
        this(face, SIZE);
    }

    public Die(int face, double size) {
        Parts.styled(this, "die");
        setAccessibleText("die showing " + face);
        setMinSize(size, size);
        setMaxSize(size, size);
        for (int cell : PIPS[face - 1]) {
            int column = cell % 3 - 1;
            int row = cell / 3 - 1;
            getChildren()
                    .add(Drawing.disc(size * (0.5 + column * PITCH), size * (0.5 + row * PITCH), size * PIP, "pip"));
        }
    }
}
