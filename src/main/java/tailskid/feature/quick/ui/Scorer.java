package tailskid.feature.quick.ui;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import tailskid.feature.quick.GameIds;
import tailskid.feature.quick.ScoreFile;
import tailskid.feature.quick.Scores;
import tailskid.session.Table;
import tailskid.store.json.FileException;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.shell.Shell;

/**
 * Reads and updates the scores for a screen. If their file is faulty the player is told, and play goes on without them.
 */
record Scorer(Shell shell, ScoreFile file) {

    /** The scores, or empty ones if they cannot be read. That failure is reported when a game is recorded. */
    Scores peek() {
        try {
            return file.read();
        } catch (FileException unreadable) {
            return Scores.NONE;
        }
    }

    Scores update(UnaryOperator<Scores> change) {
        try {
            return file.update(change);
        } catch (FileException failure) {
            // Deferred, since showing the screen that is being built would close the dialog.
            Platform.runLater(() -> shell.showDialog(Dialogs.message(
                    "The scores were not saved", requireNonNull(failure.getMessage()), shell::closeDialog)));
            return change.apply(peek());
        }
    }

    /**
     * Scores a game as soon as it ends, since its autosave is deleted then and nobody may look at the result. Undoing
     * the ending removes the score, unless the game had been scored before.
     */
    void whenOver(Table table, Consumer<Table> score) {
        String game = GameIds.of(table.saved());
        AtomicBoolean entered = new AtomicBoolean();
        table.watch(changed -> {
            if (changed.battle().isOver()) {
                entered.compareAndSet(false, !peek().has(game));
                score.accept(changed);
            } else if (entered.getAndSet(false)) {
                update(scores -> scores.without(game));
            }
        });
    }
}
