package tailskid.ui.battle;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.event.ActionEvent;
import javafx.event.EventHandler;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import tailskid.engine.game.Battle;
import tailskid.engine.log.Transition;
import tailskid.session.Liveries;
import tailskid.store.settings.Settings;
import tailskid.ui.board.BoardView;
import tailskid.ui.kit.sound.Sound;
import tailskid.ui.shell.Preferences;

/** Plays events on the board one after another, or skips to their end. */
public final class Playback {

    private final BoardView board;
    private final Supplier<Liveries> liveries;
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
    public Playback(
            BoardView board,
            Supplier<Liveries> liveries,
            Preferences preferences,
            Consumer<Transition> onPassed,
            Consumer<Battle> onPause) {
        this.board = board;
        this.liveries = liveries;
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
            List<Transition> together = with(transition);
            if (!skipping && animate(together)) {
                return;
            }
            pass(together);
        }
        whenDone.run();
    }

    /** An event and any that happen at the same moment, which are the moves of a round of secret orders. */
    private List<Transition> with(Transition first) {
        List<Transition> together = new ArrayList<>(List.of(first));
        while (EventAnimations.isPlotFlown(first)
                && !waiting.isEmpty()
                && EventAnimations.isPlotFlown(waiting.getFirst())) {
            together.add(waiting.removeFirst());
        }
        return together;
    }

    private boolean animate(List<Transition> together) {
        Transition transition = together.get(0);
        Sound.of(transition).ifPresent(preferences::play);
        Settings.Pace pace = preferences.now().pace();
        if (pace == Settings.Pace.OFF || !EventAnimations.mayAnimate(transition)) {
            return false;
        }
        // First, since an animation starts from where the tokens are drawn.
        onPause.accept(transition.before());
        Animation animation =
                new EventAnimations(board, liveries.get()).of(together).orElse(null);
        if (animation == null) {
            return false;
        }
        running = animation;
        animation.setOnFinished(event -> {
            pass(together);
            next();
        });
        animation.setRate(pace.rate());
        animation.play();
        // Its first frame is drawn now, or the map would flash between one shot and the next.
        animation.jumpTo(Duration.ONE);
        return true;
    }

    private void pass(List<Transition> together) {
        together.forEach(onPassed);
        if (waiting.isEmpty()) {
            onPause.accept(together.get(together.size() - 1).after());
        }
    }
}
