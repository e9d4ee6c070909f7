package tailskid.app;

import javafx.animation.FadeTransition;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;

/** A short notice that fades by itself. */
final class Toast extends Label {

    private static final Duration LEAST = Duration.seconds(2);
    private static final Duration PER_LETTER = Duration.millis(50);

    private final FadeTransition fade = new FadeTransition(Duration.millis(400), this);

    Toast() {
        setId("toast");
        setWrapText(true);
        setMouseTransparent(true);
        setVisible(false);
        fade.setToValue(0);
        fade.setOnFinished(event -> setVisible(false));
        StackPane.setAlignment(this, Pos.TOP_CENTER);
    }

    void show(String notice) {
        fade.stop();
        setText(notice);
        setOpacity(1);
        setVisible(true);
        fade.setDelay(LEAST.add(PER_LETTER.multiply(notice.length())));
        fade.playFromStart();
    }
}
