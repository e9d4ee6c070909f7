package tailskid.ui.battle;

import java.util.Locale;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Counts down the seconds that a person has for a move. */
final class ClockFace extends Label {

    private static final int HURRY_FROM = 5;

    private final Timeline ticks = new Timeline(new KeyFrame(Duration.seconds(1), event -> tick()));
    private Runnable onTimeUp = () -> {};
    private int left;

    ClockFace() {
        getStyleClass().add("move-clock");
        setId("move-clock");
        ticks.setCycleCount(Animation.INDEFINITE);
        setVisible(false);
    }

    void start(int seconds, Runnable timeUp) {
        left = seconds;
        onTimeUp = timeUp;
        show();
        setVisible(true);
        ticks.playFromStart();
    }

    void stop() {
        ticks.stop();
        setVisible(false);
    }

    private void tick() {
        // A dialog takes the focus out of the battle, and nobody should lose a move for reading the rules.
        if (getScene() == null || !isWithin(getScene().getFocusOwner())) {
            return;
        }
        left--;
        show();
        if (left <= 0) {
            stop();
            onTimeUp.run();
        }
    }

    private static boolean isWithin(@Nullable Node node) {
        return node != null && (node.getStyleClass().contains("battle") || isWithin(node.getParent()));
    }

    private void show() {
        setText(String.format(Locale.ROOT, "%d:%02d", left / 60, left % 60));
        pseudoClassStateChanged(PseudoClass.getPseudoClass("hurry"), left <= HURRY_FROM);
    }
}
