package tailskid.ui.pad;

import javafx.scene.layout.VBox;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;

/** A leaf of the pad: perforated paper that styles the sections laid on it. */
public class Sheet extends VBox {
    public Sheet() {
        Parts.styled(this, "paper", "pad-sheet");
        getStylesheets().add(Theme.sheet("pad"));
        setMinWidth(0);
        setMinHeight(USE_PREF_SIZE);
    }
}
