package tailskid.ui.battle;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import javafx.animation.Animation;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import org.jspecify.annotations.Nullable;
import tailskid.engine.game.Battle;
import tailskid.engine.log.Beat;
import tailskid.store.settings.Settings;
import tailskid.ui.board.BoardView;
import tailskid.ui.kit.sound.Sound;
import tailskid.ui.shell.Preferences;

/** Plays events on the board one after another, or skips to their end. */
final class Playback {

    private final Choreography choreography;
    private final Preferences preferences;
    private final Consumer<Beat> onPassed;
    private final Consumer<Battle> onPause;
    private final Deque<Beat> waiting = new ArrayDeque<>();
    private Runnable whenDone = () -> {};
    private @Nullable Animation running;
    private boolean skipping;

    /**
     * Makes a playback for a board.
     *
     * @param onPassed told of each event once it has been shown
     * @param onPause told how the battle stands before each animation and after the last, so as to draw it
     */
    Playback(BoardView board, Preferences preferences, Consumer<Beat> onPassed, Consumer<Battle> onPause) {
        this.choreography = new Choreography(board);
        this.preferences = preferences;
        board.camera().glideWhile(() -> preferences.now().pace() != Settings.Pace.OFF);
        this.onPassed = onPassed;
        this.onPause = onPause;
    }

    void play(List<Beat> beats, Runnable then) {
        waiting.addAll(beats);
        whenDone = then;
        next();
    }

    /** Skips the rest of this, and whatever follows until {@link #resume}. */
    void skip() {
        skipping = true;
        Animation animation = running;
        if (animation != null) {
            EventHandler<ActionEvent> finish = animation.getOnFinished();
            halt(animation);
            finish.handle(new ActionEvent());
        }
    }

    void resume() {
        skipping = false;
    }

    /** Drops all that is playing or waiting. */
    void stop() {
        waiting.clear();
        if (running != null) {
            halt(running);
        }
    }

    private void halt(Animation animation) {
        running = null;
        animation.setOnFinished(null);
        animation.jumpTo(animation.getTotalDuration());
        animation.stop();
    }

    private void next() {
        running = null;
        for (Beat beat = waiting.poll(); beat != null; beat = waiting.poll()) {
            if (!skipping && animate(beat)) {
                return;
            }
            pass(beat);
        }
        whenDone.run();
    }

    private boolean animate(Beat beat) {
        Sound.of(beat).ifPresent(preferences::play);
        Settings.Pace pace = preferences.now().pace();
        Animation animation =
                pace == Settings.Pace.OFF ? null : choreography.of(beat).orElse(null);
        if (animation == null) {
            return false;
        }
        onPause.accept(beat.before());
        running = animation;
        animation.setOnFinished(event -> {
            pass(beat);
            next();
        });
        animation.setRate(pace.rate());
        animation.play();
        return true;
    }

    private void pass(Beat beat) {
        onPassed.accept(beat);
        if (waiting.isEmpty()) {
            onPause.accept(beat.after());
        }
    }
}
