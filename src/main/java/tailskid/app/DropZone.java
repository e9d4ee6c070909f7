package tailskid.app;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import tailskid.engine.rules.RuleTables;
import tailskid.feature.workshop.OwnAircraft;
import tailskid.session.Lineup;
import tailskid.store.json.Disk;
import tailskid.store.library.Library;
import tailskid.store.library.OwnRules;
import tailskid.store.library.UserFolder;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.kit.Parts;
import tailskid.ui.shell.Shell;

/** Opens or imports a file that is dropped on the window. Nothing is replaced without asking. */
final class DropZone {
    private static final String REFUSED = "That file cannot be used";

    private final Shell shell;
    private final Frame frame;
    private final UserFolder user;
    private final Function<Path, Runnable> loader;

    /** @param loader reads a save, and gives the way into it */
    DropZone(Shell shell, Frame frame, UserFolder user, Function<Path, Runnable> loader) {
        this.loader = loader;
        this.shell = shell;
        this.frame = frame;
        this.user = user;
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

    void receive(Path file) {
        shell.attempt(REFUSED, () -> DroppedFile.of(file, Library.at(user.home())))
                .ifPresent(delivery -> {
                    if (delivery instanceof DroppedFile.OfSave) {
                        shell.attempt(REFUSED, () -> loader.apply(file)).ifPresent(frame.screen()::leave);
                    } else if (delivery instanceof DroppedFile.OfScenario scenario) {
                        frame.screen()
                                .leave(() -> shell.showBriefing(
                                        scenario.setup(),
                                        Lineup.of(scenario.setup().scenario())));
                    } else if (delivery instanceof DroppedFile.OfRules rules) {
                        importRules(file, rules.tables());
                    } else {
                        importAircraft(file, OwnAircraft.OnClash.REPORT);
                    }
                });
    }

    private void importAircraft(Path file, OwnAircraft.OnClash onClash) {
        shell.attempt(REFUSED, () -> new OwnAircraft(user).importFile(file, onClash))
                .ifPresent(receipt -> {
                    String name = receipt.aircraft().name();
                    Button both = answer(
                            "keep-both",
                            "Keep both",
                            () -> importAircraft(file, OwnAircraft.OnClash.KEEP_BOTH),
                            "primary");
                    switch (receipt.outcome()) {
                        case SAVED -> frame.toast().show(name + " is now among your aircraft.");
                        case CLASHES_WITH_STOCK -> ask(name + " comes with the game, and has the same id.", both);
                        case CLASHES_WITH_OWN ->
                            ask(
                                    "Your " + name + " has the same id.",
                                    replace(() -> importAircraft(file, OwnAircraft.OnClash.REPLACE)),
                                    both);
                    }
                });
    }

    private void importRules(Path file, RuleTables tables) {
        OwnRules book = new OwnRules(user);
        Runnable store = () -> shell.attempt(REFUSED, () -> book.store(file))
                .ifPresent(stored -> frame.toast().show(stored.name() + " can now be chosen at a briefing."));
        if (book.clashesWith(tables)) {
            ask(
                    "You have other house rules with the id “" + tables.id()
                            + "”. To keep both, give this file another id.",
                    replace(store));
        } else {
            store.run();
        }
    }

    private void ask(String clash, Button... answers) {
        Node[] buttons = Stream.concat(
                        Stream.of(Parts.keyButton("Cancel", "Esc", shell::closeDialog)), Stream.of(answers))
                .toArray(Node[]::new);
        shell.showDialog(Dialogs.card("Already in your library", Parts.paragraph(clash), buttons));
    }

    private Button replace(Runnable action) {
        return answer("replace", "Replace mine", action);
    }

    private Button answer(String id, String text, Runnable action, String... styleClasses) {
        return Parts.named(
                id,
                Parts.button(
                        text,
                        () -> {
                            shell.closeDialog();
                            action.run();
                        },
                        styleClasses));
    }
}
