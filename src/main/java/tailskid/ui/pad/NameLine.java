package tailskid.ui.pad;

import javafx.scene.control.Label;
import javafx.scene.text.Text;

/** A name kept to one line. If that is too short for it, its first word becomes an initial, and then it is cut off. */
final class NameLine extends Label {
    private String name = "";

    NameLine() {
        setMnemonicParsing(false);
        // Its width must not follow its text, since its text follows its width.
        setMinWidth(0);
        setPrefWidth(0);
        setMaxWidth(Double.MAX_VALUE);
        widthProperty().addListener((property, old, now) -> fit());
        fontProperty().addListener((property, old, now) -> fit());
    }

    void show(String whole) {
        name = whole;
        fit();
    }

    private void fit() {
        Text whole = new Text(name);
        whole.setFont(getFont());
        double room = getWidth() - snappedLeftInset() - snappedRightInset();
        boolean fits = getWidth() == 0 || whole.getLayoutBounds().getWidth() <= room;
        setText(fits ? name : name.replaceFirst("^(\\p{L})\\S+ ", "$1. "));
    }
}
