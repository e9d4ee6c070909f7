package tailskid.app;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import tailskid.engine.rules.RuleTables;
import tailskid.session.Lineup;
import tailskid.store.json.Disk;
import tailskid.store.json.FileException;
import tailskid.store.library.KnownFile;
import tailskid.store.library.OwnRules;
import tailskid.store.library.RulesFile;
import tailskid.store.library.ScenarioFile;
import tailskid.ui.shell.ClashQuestion;
import tailskid.ui.shell.Shell;

/** Opens or imports a file that is dropped on the window. Nothing is replaced without asking. */
final class DropZone {
    private static final String REFUSED = "That file cannot be used";

    private final Shell shell;
    private final Frame frame;
    private final FeatureHooks hooks;

    DropZone(Shell shell, Frame frame, FeatureHooks hooks) {
        this.shell = shell;
        this.frame = frame;
        this.hooks = hooks;
        hooks.opens(
                ScenarioFile.KIND,
                (file, setup) -> frame.screen().leave(() -> shell.showBriefing(setup, Lineup.of(setup.scenario()))));
        hooks.opens(RulesFile.KIND, this::importRules);
    }

    void watch(Scene scene) {
        scene.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(this::dropped);
    }

    private void dropped(DragEvent drop) {
        List<File> files = drop.getDragboard().getFiles();
        drop.setDropCompleted(files.size() == 1);
        // The program that the file came from waits until this handler returns.
        Platform.runLater(() -> {
            if (files.size() == 1) {
                shell.attempt(REFUSED, () -> Disk.path(files.get(0).getPath())).ifPresent(this::receive);
            } else {
                frame.toast().show("Drop one file at a time.");
            }
        });
    }

    void receive(Path path) {
        shell.attempt(REFUSED, () -> opening(shell.library().read(path))).ifPresent(Runnable::run);
    }

    private Runnable opening(KnownFile<?> file) {
        Consumer<KnownFile<?>> opener = hooks.opener(file.kind())
                .orElseThrow(() -> new FileException(
                        file.path(),
                        "is " + file.kind().format().noun(),
                        "Drop a saved game, a scenario, an aircraft, a design or house rules."));
        Runnable open = () -> opener.accept(file);
        return file.kind().isGame() ? () -> frame.screen().leave(open) : open;
    }

    private void importRules(Path file, RuleTables tables) {
        OwnRules own = new OwnRules(shell.library());
        Runnable store = () -> shell.attempt(REFUSED, () -> own.store(file))
                .ifPresent(stored -> shell.toast(stored.name() + " can now be chosen at a briefing."));
        own.inTheWayOf(tables)
                .ifPresentOrElse(old -> new ClashQuestion(old.name(), old.id(), store, null).ask(shell), store);
    }
}
