package tailskid.feature.editor.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import tailskid.engine.game.Setup;
import tailskid.engine.scenario.Scenario;
import tailskid.feature.editor.Draft;
import tailskid.feature.editor.ScenarioStore;
import tailskid.store.library.Library;
import tailskid.store.library.ScenarioFile;
import tailskid.ui.kit.Keyboard;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;
import tailskid.ui.shell.Screen;
import tailskid.ui.shell.Shell;

/** The scenario's contents on the left, its map with its problems and balance in the middle, and one piece on the right. */
final class EditorScreen implements Screen {
    private final Shell shell;
    private final ScenarioFileActions fileActions;
    private final BorderPane root = new BorderPane();
    private final Label status = Parts.label("", "pen");
    private final Button undo = Parts.button("Undo", () -> draft().undo());
    private final Button redo = Parts.button("Redo", () -> draft().redo());
    private final Button play;
    private final EventHandler<WindowEvent> closeGuard = this::guard;
    private Runnable stopChecking = () -> {};

    EditorScreen(Shell shell, ScenarioStore store, Consumer<Setup> toBriefing) {
        this.shell = shell;
        fileActions = new ScenarioFileActions(shell, store, this::edit, status::setText);
        play = Parts.named("play", Parts.button("", () -> fileActions.play(toBriefing), "primary"));
        root.setId("editor");
        root.getStylesheets().addAll(Theme.sheet("choices"), Theme.sheet(EditorScreen.class, "editor"));
        root.setTop(topBar());
        root.sceneProperty().flatMap(Scene::windowProperty).subscribe(this::guardWindow);
        edit(fileActions.draft());
        // The first check loads the schemas, which would otherwise hold up the first edit.
        Scenario first = draft().scenario();
        shell.background().run(() -> ScenarioFile.problems(first, List.of(), Optional.empty(), Library.stock()));
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public void keyPressed(KeyEvent key) {
        act(
                key,
                switch (key.getCode()) {
                    case DELETE, BACK_SPACE ->
                        key.getTarget() instanceof TextInputControl ? null : draft()::removeSelected;
                    case ESCAPE ->
                        draft().selected().isPresent() ? () -> draft().select(Optional.empty()) : this::goHome;
                    default -> null;
                });
    }

    @Override
    public void shortcutPressed(KeyEvent key) {
        act(
                key,
                switch (key.getCode()) {
                    case Z -> key.isShiftDown() ? draft()::redo : draft()::undo;
                    case Y -> draft()::redo;
                    case S -> this::save;
                    case O -> fileActions::open;
                    default -> null;
                });
    }

    @Override
    public void close() {
        stopChecking.run();
    }

    private static void act(KeyEvent key, @Nullable Runnable action) {
        if (action != null) {
            key.consume();
            action.run();
        }
    }

    private Node topBar() {
        Map<String, Runnable> files = new LinkedHashMap<>();
        files.put("New scenario", fileActions::startAfresh);
        files.put("Save as a copy", fileActions::saveACopy);
        files.put("Import a file…", fileActions::importFile);
        files.put("Export to share…", fileActions::export);
        return Parts.row(
                "editor-bar",
                Parts.named("back", Parts.button("← Home", this::goHome)),
                Parts.label("Scenario editor", "display"),
                Parts.named("status", status),
                Parts.spring(),
                Parts.named("undo", Parts.explained(undo, Keyboard.CURRENT.shortcutName(KeyCode.Z))),
                Parts.named("redo", Parts.explained(redo, Keyboard.CURRENT.shortcutName(KeyCode.Y))),
                Parts.named("file", Form.menuButton("File", files)),
                Parts.named("open", Parts.button("Open", fileActions::open)),
                Parts.named("save", Parts.keyButton("Save", Keyboard.CURRENT.shortcutName(KeyCode.S), this::save)),
                play);
    }

    private void edit(Draft draft) {
        stopChecking.run();
        Outline outline = new Outline(draft);
        BalancePanel balance = new BalancePanel(draft, shell.background());
        stopChecking = balance::stop;
        EditorMap map = new EditorMap(draft);
        VBox.setVgrow(map, Priority.ALWAYS);
        root.setLeft(outline);
        root.setCenter(Parts.column(
                "editor-middle", map, Form.shared("editor-foot", FaultList.of(draft, outline::reveal), balance)));
        root.setRight(Inspector.of(draft));
        root.requestFocus();
        draft.addListener(this::showState);
        showState();
    }

    private void showState() {
        Draft draft = draft();
        undo.setDisable(!draft.canUndo());
        redo.setDisable(!draft.canRedo());
        play.setText(draft.hasUnsavedWork() ? "Save and play" : "Play");
        play.setDisable(!draft.problems().isEmpty());
        status.setText(draft.hasUnsavedWork() ? "Not saved" : "");
    }

    private void guardWindow(@Nullable Window old, @Nullable Window now) {
        if (old != null) {
            old.removeEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, closeGuard);
        }
        if (now != null) {
            now.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, closeGuard);
        }
    }

    private void guard(WindowEvent request) {
        if (draft().hasUnsavedWork()) {
            request.consume();
            Window window = root.getScene().getWindow();
            // The request is made again, since there may be unsaved work elsewhere too.
            fileActions.leave(() -> {
                shell.showHome();
                window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST));
            });
        }
    }

    private void save() {
        fileActions.save(() -> {});
    }

    @Override
    public void leave(Runnable then) {
        fileActions.leave(then);
    }

    private void goHome() {
        fileActions.leave(shell::showHome);
    }

    private Draft draft() {
        return fileActions.draft();
    }
}
