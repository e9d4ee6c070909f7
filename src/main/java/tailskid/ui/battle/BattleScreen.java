package tailskid.ui.battle;

import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import tailskid.session.Table;
import tailskid.ui.board.BoardView;
import tailskid.ui.board.Camera;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;
import tailskid.ui.shell.Screen;
import tailskid.ui.shell.Shell;
import tailskid.ui.shell.Topic;

/** The battle screen: lays out the board and its instruments, and passes the mouse and the keys to the mode in hand. */
public final class BattleScreen implements Screen {

    private static final double PAN_STEP = 120;

    private final Shell shell;
    private final Table table;
    private final BattleContext battleContext;
    private final StackPane root = Parts.styled(new StackPane(), "battle");
    private final MapArea map;
    private final Instruments instruments;
    private final BattleDisplay display;
    private final BattleController controller;

    public BattleScreen(Shell shell, Table table, BattleContext battleContext) {
        this.shell = shell;
        this.table = table;
        this.battleContext = battleContext;
        map = new MapArea(table.battle().board(), battleContext.companion());
        instruments = new Instruments(table.battle(), battleContext, this::aircraftPicked, this::showLog);
        TopBar topBar = new TopBar(shell::showManual, this::showMenu);
        OrderBar orders = new OrderBar(this::undo);
        StackPane cover = new StackPane();
        cover.setPickOnBounds(false);
        display = new BattleDisplay(table, map, topBar, instruments);
        controller = new BattleController(
                battleContext,
                shell.preferences(),
                table,
                display,
                onOrder -> new ModeContext(table, map, orders, instruments, shell.background(), onOrder),
                cover);

        BorderPane middle = new BorderPane(map, null, null, orders, null);
        root.getChildren().addAll(new BorderPane(middle, topBar, instruments.right(), null, instruments.left()), cover);
        root.getStylesheets().add(Theme.sheet("battle"));
        root.layoutBoundsProperty().addListener((property, old, now) -> fit());
        listen();
        controller.restart();
    }

    @Override
    public Parent root() {
        return root;
    }

    @Override
    public void keyPressed(KeyEvent key) {
        if (shortcut(key) || pan(key) || controller.mode().keyPressed(key) || general(key)) {
            key.consume();
        }
    }

    @Override
    public Topic topic() {
        return controller.mode().topic();
    }

    @Override
    public void close() {
        controller.stop();
    }

    private void listen() {
        BoardView board = map.board();
        board.setOnHexClicked((hex, button) -> controller.mode().hexClicked(hex, button));
        board.setOnFacingPicked(facing -> controller.mode().facingPicked(facing));
        board.setAccessibleText("The map");
        // By character, since "?" is on a different key in each layout.
        root.setOnKeyTyped(key -> {
            if (key.getCharacter().equals("?")) {
                shell.showDialog(new KeyList());
            }
        });
        board.setOnHexHovered(instruments::glanceAt);
        instruments.setOnPicked(
                altitude -> controller.mode().altitudePicked(altitude),
                speed -> controller.mode().speedPicked(speed));
    }

    private void fit() {
        boolean compact = root.getScene().getRoot().getPseudoClassStates().contains(Parts.COMPACT);
        map.board().setMinimapVisible(!compact);
        instruments.setCompact(compact);
    }

    private boolean shortcut(KeyEvent key) {
        if (key.isShortcutDown() && key.getCode() == KeyCode.Z) {
            undo();
        } else if (key.isShortcutDown() && key.getCode() == KeyCode.S) {
            battleContext.save(shell, table);
        }
        return key.isShortcutDown();
    }

    private boolean pan(KeyEvent key) {
        if (!key.isShiftDown() || !key.getCode().isArrowKey()) {
            return false;
        }
        KeyCode code = key.getCode();
        map.board()
                .camera()
                .panBy(
                        PAN_STEP * way(code, KeyCode.LEFT, KeyCode.RIGHT),
                        PAN_STEP * way(code, KeyCode.UP, KeyCode.DOWN));
        return true;
    }

    private static int way(KeyCode code, KeyCode back, KeyCode forward) {
        return Boolean.compare(code == forward, code == back);
    }

    private boolean general(KeyEvent key) {
        Camera camera = map.board().camera();
        switch (key.getCode()) {
            case ESCAPE -> showMenu();
            case TAB -> controller.preferNext();
            case L -> showLog();
            case P -> instruments.showNextPad();
            case PLUS, ADD, EQUALS -> camera.zoomBy(1);
            case MINUS, SUBTRACT -> camera.zoomBy(-1);
            case DIGIT0, NUMPAD0 -> camera.showAll();

            default -> {
                return false;
            }
        }
        return true;
    }

    private void aircraftPicked(String id) {
        controller.prefer(id);
    }

    private void undo() {
        controller.undo();
    }

    private void showMenu() {
        shell.showDialog(new GameMenu(shell, table, battleContext, controller::interrupt));
    }

    private void showLog() {
        shell.showDialog(instruments.fullLog());
    }
}
