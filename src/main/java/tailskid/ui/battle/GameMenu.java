package tailskid.ui.battle;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Order;
import tailskid.engine.game.Seat;
import tailskid.session.Table;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;
import tailskid.ui.kit.art.Insignia;
import tailskid.ui.shell.Shell;

/** The menu behind Escape. */
final class GameMenu extends VBox {

    private final Shell shell;
    private final Table table;
    private final BattleContext battleContext;
    private final Consumer<Order> onOrder;

    GameMenu(Shell shell, Table table, BattleContext battleContext, Consumer<Order> onOrder) {
        this.shell = shell;
        this.table = table;
        this.battleContext = battleContext;
        this.onOrder = onOrder;
        getStyleClass().add("game-menu");
        getStylesheets().add(Theme.sheet("battle"));
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        add(Parts.paragraph(table.battle().scenario().name(), "heading"));
        add(item("resume", "Back to the game", shell::closeDialog, "primary"));
        add(Parts.row(
                "pair",
                item("save", "Save as…", () -> battleContext.save(shell, table)),
                item("load", "Load…", shell::load),
                item("look-back", "Look back", () -> shell.showDebrief(table.saved())),
                item("keys", "Keys", () -> shell.showDialog(new KeyList()))));
        if (!table.battle().isOver()) {
            addStandingOrders();
            addConcessions();
        }
        add(Parts.row(
                "pair",
                item("settings", "Settings", shell::showSettings),
                item("leave", "Leave to the home screen", shell::showHome)));
        add(Parts.label("Every game but a lesson is saved after each order.", "note"));
    }

    private void addStandingOrders() {
        List<Seat> people = table.seating().people().stream()
                .filter(seat -> !seat.aircraft().isEmpty())
                .toList();
        if (!people.isEmpty()) {
            add(Parts.label("RETURN FIRE", "caps"));
        }
        for (Seat seat : people) {
            HBox row = Parts.row("standing-order", Insignia.badge(seat.side(), 14), Parts.label(seat.name(), "name"));
            for (Seat.ReturnFire order : Seat.ReturnFire.values()) {
                Button choice = Buttons.choice(
                        "return-" + Parts.styleOf(order), order.label(), order == seat.returnFire(), () -> {
                            table.setReturnFire(seat, order);
                            shell.showDialog(new GameMenu(shell, table, battleContext, onOrder));
                        });
                choice.setFocusTraversable(true);
                row.getChildren().add(choice);
            }
            add(row);
        }
    }

    private void addConcessions() {
        HBox row = Parts.row("pair");
        table.seating().people().stream()
                .map(Seat::side)
                .distinct()
                .forEach(side -> row.getChildren()
                        .add(item(
                                "concede-" + side.id(),
                                "Concede for the " + side.plural() + "…",
                                () -> confirmConcession(side))));
        add(row);
    }

    private void confirmConcession(Side side) {
        Button back = item("fight-on", "Fight on", shell::closeDialog, "primary");
        getChildren()
                .setAll(
                        Parts.label("Concede the game?", "heading"),
                        Parts.paragraph(
                                "The " + side.enemy().plural() + " win at once. " + battleContext.priceOfConceding()),
                        Parts.row("pair", back, item("confirm-concede", "Concede", () -> {
                            shell.closeDialog();
                            onOrder.accept(new Order.Concede(side));
                        })));
        back.requestFocus();
    }

    private static Button item(String id, String text, Runnable action, String... styleClasses) {
        Button button = Parts.button(text, action, styleClasses);
        button.setId(id);
        button.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(button, Priority.ALWAYS);
        return button;
    }

    private void add(Node node) {
        getChildren().add(node);
    }
}
