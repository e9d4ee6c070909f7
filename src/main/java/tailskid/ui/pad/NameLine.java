package tailskid.ui.pad;

import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.text.Text;

/** A name kept to one line. Where room is short its first word becomes an initial, or only its last is left. */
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
        String initialled = name.replaceFirst("^(\\p{L})\\S+ ", "$1. ");
        String lastWord = name.substring(name.lastIndexOf(' ') + 1);
        setText(Stream.of(name, initialled).filter(this::fits).findFirst().orElse(lastWord));
    }

    private boolean fits(String words) {
        Text measure = new Text(words);
        measure.setFont(getFont());
        return getWidth() == 0
                || measure.getLayoutBounds().getWidth() <= getWidth() - snappedLeftInset() - snappedRightInset();
    }
}
