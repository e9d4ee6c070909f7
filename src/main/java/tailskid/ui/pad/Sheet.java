package tailskid.ui.pad;

import javafx.scene.layout.VBox;
import tailskid.ui.theme.Parts;
import tailskid.ui.theme.Theme;

/** A leaf of the pad: perforated paper that styles the sections laid on it. */
public class Sheet extends VBox {
    public Sheet() {
        Parts.styled(this, "paper", "pad-sheet");
        getStylesheets().add(Theme.sheet("pad"));
        setMinWidth(0);
        setMinHeight(USE_PREF_SIZE);
    }
}
