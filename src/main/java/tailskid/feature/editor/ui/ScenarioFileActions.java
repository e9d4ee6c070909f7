package tailskid.feature.editor.ui;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import tailskid.engine.scenario.Scenario;
import tailskid.feature.editor.Draft;
import tailskid.feature.editor.Fault;
import tailskid.feature.editor.ScenarioStore;
import tailskid.session.Lineup;
import tailskid.store.library.UserFolder;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.kit.FilePicker;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;
import tailskid.ui.shell.Shell;

/** The editor's dealings with files, and the questions that keep work from being lost or overwritten. */
final class ScenarioFileActions {
    private final Shell shell;
    private final FilePicker picker;
    private final UserFolder user;
    private final ScenarioStore store;
    private final Consumer<Draft> onOpened;
    private final Consumer<String> onDone;

    /** @param onDone told in a few words what has been written */
    ScenarioFileActions(
            Shell shell, FilePicker picker, UserFolder user, Consumer<Draft> onOpened, Consumer<String> onDone) {
        this.shell = shell;
        this.picker = picker;
        this.user = user;
        this.store = new ScenarioStore(user);
        this.onOpened = onOpened;
        this.onDone = onDone;
    }

    Draft draft() {
        return store.draft();
    }

    void startAfresh() {
        leave(() -> onOpened.accept(store.startAfresh()));
    }

    void open() {
        leave(() -> {
            FlowPane list = Parts.styled(new FlowPane(), "scenario-list");
            store.scenarios().forEach(scenario -> list.getChildren().add(entry(scenario)));
            list.getStylesheets().add(Theme.sheet("editor"));
            shell.showDialog(Dialogs.card("Open a scenario", list, cancel()));
        });
    }

    void importFile() {
        leave(() -> picker.toOpen("Import a scenario", user.home())
                .flatMap(file -> shell.attempt("That scenario cannot be imported", () -> store.importFrom(file)))
                .ifPresent(draft -> {
                    onOpened.accept(draft);
                    onDone.accept("Imported. Save it to keep it.");
                }));
    }

    void export() {
        if (isSound("exported")) {
            picker.toSave("Export the scenario", user.home().resolve(store.id() + ".json"))
                    .ifPresent(file -> write(() -> store.export(file), "Exported", () -> {}));
        }
    }

    void saveACopy() {
        if (isSound("saved")) {
            write(store::saveACopy, "Saved as a copy", () -> {});
        }
    }

    /** Saves in the library, and goes on only if that is done. */
    void save(Runnable then) {
        if (isSound("saved")) {
            store.clash()
                    .ifPresentOrElse(
                            clash -> askAbout(clash, then), () -> write(store::save, "Saved in your library", then));
        }
    }

    /** The editor closes for the game, so changes are saved first. */
    void play() {
        Runnable brief = () -> shell.showBriefing(draft().setup(), Lineup.of(draft().scenario()));
        if (draft().hasUnsavedWork()) {
            save(brief);
        } else {
            brief.run();
        }
    }

    /** Does something that puts the draft away, once the player has said what becomes of unsaved work. */
    void leave(Runnable then) {
        if (!draft().hasUnsavedWork()) {
            then.run();
            return;
        }
        boolean sound = draft().problems().isEmpty();
        Button discard = answer("discard", "Discard changes", then);
        Button save = Parts.styled(answer("save-changes", "Save", () -> save(then)), "primary");
        String text = "“" + draft().scenario().name() + "” has changes that are not saved."
                + (sound ? "" : " It cannot be saved until its problems are mended.");
        shell.showDialog(
                sound
                        ? Dialogs.card("Save your changes?", Parts.paragraph(text), discard, cancel(), save)
                        : Dialogs.card(
                                "Discard your changes?",
                                Parts.paragraph(text),
                                discard,
                                Parts.styled(cancel(), "primary")));
    }

    private void askAbout(ScenarioStore.Clash clash, Runnable then) {
        Button copy = Parts.styled(
                answer("keep-both", "Save as a copy", () -> write(store::saveACopy, "Saved as a copy", then)),
                "primary");
        if (clash.shipped()) {
            shell.showDialog(Dialogs.card(
                    "Save your own copy?",
                    Parts.paragraph("“" + clash.name() + "” comes with the game, and stays as it is."),
                    cancel(),
                    copy));
        } else {
            Button replace = answer("replace", "Replace it", () -> write(store::save, "Saved in your library", then));
            String text = "“" + clash.name() + "” in your library has the same id, " + store.id() + ".";
            shell.showDialog(Dialogs.card("Replace it, or keep both?", Parts.paragraph(text), replace, cancel(), copy));
        }
    }

    private boolean isSound(String deed) {
        List<Fault> faults = Fault.of(draft());
        if (!faults.isEmpty()) {
            String text = faults.stream().map(Fault::toString).collect(Collectors.joining("\n\n"));
            shell.showDialog(Dialogs.message("Mend this before it is " + deed, text, shell::closeDialog));
        }
        return faults.isEmpty();
    }

    private void write(Runnable writing, String report, Runnable then) {
        shell.attempt("The scenario was not written", () -> {
                    writing.run();
                    return report;
                })
                .ifPresent(onDone.andThen(done -> then.run()));
    }

    private Node entry(Scenario scenario) {
        VBox entry = Parts.column(
                "piece",
                Parts.paragraph(scenario.name(), "strong"),
                Parts.label(ScenarioStore.isShipped(scenario.id()) ? "Comes with the game" : "Your own", "note"));
        return Parts.pressable(Parts.named("edit-" + scenario.id(), entry), scenario.name(), () -> {
            shell.closeDialog();
            shell.attempt("That scenario cannot be opened", () -> store.open(scenario.id()))
                    .ifPresent(onOpened);
        });
    }

    private Button answer(String id, String text, Runnable action) {
        return Parts.named(id, Parts.button(text, () -> {
            shell.closeDialog();
            action.run();
        }));
    }

    private Button cancel() {
        return Parts.named("cancel", Parts.keyButton("Cancel", "Esc", shell::closeDialog));
    }
}
