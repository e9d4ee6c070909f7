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
import tailskid.engine.log.Transition;
import tailskid.store.settings.Settings;
import tailskid.ui.board.BoardView;
import tailskid.ui.kit.sound.Sound;
import tailskid.ui.shell.Preferences;

/** Plays events on the board one after another, or skips to their end. */
public final class Playback {

    private final EventAnimations animations;
    private final Preferences preferences;
    private final Consumer<Transition> onPassed;
    private final Consumer<Battle> onPause;
    private final Deque<Transition> waiting = new ArrayDeque<>();
    private Runnable whenDone = () -> {};
    private @Nullable Animation running;
    private boolean skipping;

    /**
     * Makes a playback for a board.
     *
     * @param onPassed called with each event once it has been shown
     * @param onPause called with the battle to draw, before each animation and after the last
     */
    public Playback(BoardView board, Preferences preferences, Consumer<Transition> onPassed, Consumer<Battle> onPause) {
        this.animations = new EventAnimations(board);
        this.preferences = preferences;
        board.camera().glideWhile(() -> preferences.now().pace() != Settings.Pace.OFF);
        this.onPassed = onPassed;
        this.onPause = onPause;
    }

    public void play(List<Transition> transitions, Runnable then) {
        waiting.addAll(transitions);
        whenDone = then;
        next();
    }

    boolean isPlaying() {
        return running != null;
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
    public void stop() {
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
        for (Transition transition = waiting.poll(); transition != null; transition = waiting.poll()) {
            if (!skipping && animate(transition)) {
                return;
            }
            pass(transition);
        }
        whenDone.run();
    }

    private boolean animate(Transition transition) {
        Sound.of(transition).ifPresent(preferences::play);
        Settings.Pace pace = preferences.now().pace();
        Animation animation =
                pace == Settings.Pace.OFF ? null : animations.of(transition).orElse(null);
        if (animation == null) {
            return false;
        }
        onPause.accept(transition.before());
        running = animation;
        animation.setOnFinished(event -> {
            pass(transition);
            next();
        });
        animation.setRate(pace.rate());
        animation.play();
        return true;
    }

    private void pass(Transition transition) {
        onPassed.accept(transition);
        if (waiting.isEmpty()) {
            onPause.accept(transition.after());
        }
    }
}
