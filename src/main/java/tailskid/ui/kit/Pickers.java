package tailskid.ui.kit;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Side;
import tailskid.store.library.Fleet;

/** Menus that show what has been chosen, and the other controls for setting up a quick game. */
public final class Pickers {

    private Pickers() {}

    public static <T> MenuButton menu(T chosen, List<T> choices, Function<T, String> words, Consumer<T> onChosen) {
        MenuButton menu = showing(words.apply(chosen));
        menu.getItems().setAll(items(choices, words, shownIn(menu, words).andThen(onChosen)));
        return menu;
    }

    /** A side's own types, and the other side's one level down. The fleet is asked for each time the menu opens. */
    public static MenuButton aircraft(
            AircraftType chosen, Side side, Supplier<Fleet> fleet, Consumer<AircraftType> onChosen) {
        MenuButton menu = Parts.styled(showing(chosen.markedName()), "type-menu");
        Consumer<AircraftType> choose = shownIn(menu, AircraftType::markedName).andThen(onChosen);
        menu.setOnShowing(event -> {
            Menu others = new Menu(side.enemy().adjective() + " types");
            others.getItems().setAll(items(fleet.get().of(side.enemy()), Fleet::describe, choose));
            menu.getItems().setAll(items(fleet.get().of(side), Fleet::describe, choose));
            menu.getItems().add(others);
        });
        return menu;
    }

    public static TextField seed() {
        TextField seed = Parts.named("seed", Parts.styled(new TextField(), "seed-field"));
        seed.setPromptText("A fresh one");
        return seed;
    }

    public static VBox captioned(String caption, Node control) {
        return Parts.column("captioned", Parts.label(caption.toUpperCase(Locale.ROOT), "caps"), control);
    }

    /** Adds these controls' style sheet to a screen or a card. */
    public static <T extends Parent> T dressed(T root) {
        root.getStylesheets().addAll(Theme.sheet("choices"), Theme.sheet("quick"));
        return root;
    }

    private static MenuButton showing(String text) {
        MenuButton menu = new MenuButton(text);
        menu.setMnemonicParsing(false);
        return menu;
    }

    private static <T> Consumer<T> shownIn(MenuButton menu, Function<T, String> words) {
        return choice -> menu.setText(words.apply(choice));
    }

    private static <T> List<MenuItem> items(List<T> choices, Function<T, String> words, Consumer<T> onChosen) {
        return choices.stream()
                .map(choice -> Menus.item(words.apply(choice), () -> onChosen.accept(choice)))
                .toList();
    }
}
