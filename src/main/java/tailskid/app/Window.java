package tailskid.app;

import java.nio.file.Path;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import tailskid.store.library.UserFolder;
import tailskid.ui.kit.sound.Speaker;

/** Opens the game on the desktop. */
public final class Window {

    /** Held here because the logging framework forgets the level of a logger that nothing holds. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Window() {}

    /**
     * Opens the window at the screen that {@code first} shows, and returns when the window closes.
     *
     * @throws NoDisplayException if there is no screen to open it on
     */
    public static void open(Path home, Consumer<GameWindow> first) {
        startToolkit();
        CompletableFuture<Void> closed = new CompletableFuture<>();
        CompletableFuture.runAsync(
                        () -> show(home, first).setOnHidden(event -> closed.complete(null)), Platform::runLater)
                .thenCompose(shown -> closed)
                .whenComplete((done, failure) -> Platform.exit())
                .join();
    }

    /** A thread for each job, so that a long search never holds up a short one; none outlives the window. */
    private static Thread worker(Runnable job) {
        Thread thread = new Thread(job, "background");
        thread.setDaemon(true);
        return thread;
    }

    private static void startToolkit() {
        // JavaFX warns whenever it is loaded from the class path, where it works as well.
        JAVAFX_LOG.setLevel(Level.SEVERE);
        try {
            Platform.startup(() -> {});
        } catch (RuntimeException | LinkageError failure) {
            throw new NoDisplayException(failure);
        }
    }

    private static Stage show(Path home, Consumer<GameWindow> first) {
        Stage stage = new Stage();
        GameWindow window = new GameWindow(
                stage,
                new UserFolder(home),
                new Random()::nextLong,
                Executors.newCachedThreadPool(Window::worker),
                new SystemFilePicker(stage),
                new Speaker());
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> window.recoverFrom(failure));
        first.accept(window);
        stage.show();
        return stage;
    }
}
