package tailskid.feature.editor.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import tailskid.engine.scenario.Scenario;
import tailskid.feature.editor.Draft;
import tailskid.feature.editor.Lens;
import tailskid.ui.kit.Menus;
import tailskid.ui.kit.Parts;

/** Controls tied to places in a draft. They follow every change, and are made afresh only when the form's shape changes. */
final class Form extends VBox {
    static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass FAULTY = PseudoClass.getPseudoClass("faulty");

    private final Draft draft;
    private final Supplier<?> shape;
    private final Consumer<Form> builder;
    private final List<Runnable> followers = new ArrayList<>();
    private @Nullable Object built;

    /** @param shape gives whatever decides which controls there are */
    Form(Draft draft, Supplier<?> shape, Consumer<Form> builder) {
        this.draft = draft;
        this.shape = shape;
        this.builder = builder;
        getStyleClass().add("form");
        refresh();
        draft.addListener(this::refresh);
    }

    Draft draft() {
        return draft;
    }

    Scenario scenario() {
        return draft.scenario();
    }

    /** Adds a line, shared equally. */
    void add(Region... cells) {
        getChildren().add(cells.length == 1 ? cells[0] : shared("form-line", cells));
    }

    /** Runs once the form is built, and after every change for as long as these controls last. */
    void follow(Runnable follower) {
        followers.add(follower);
    }

    Region text(String label, Lens<String> slot) {
        return cell(label, slot, Entries.text(this, slot, new TextField()));
    }

    Region optionalText(String label, Lens<Optional<String>> slot) {
        return text(
                label,
                slot.as(
                        text -> text.orElse(""),
                        (old, text) -> Optional.of(text).filter(it -> !it.isEmpty())));
    }

    Region passage(String label, Lens<String> slot, int rows) {
        TextArea area = new TextArea();
        area.setWrapText(true);
        area.setPrefRowCount(rows);
        return cell(label, slot, Entries.text(this, slot, area));
    }

    Region number(String label, Lens<Integer> slot, int least, int step) {
        return cell(
                label,
                slot,
                Entries.number(this, slot.as(Optional::of, (old, typed) -> typed.orElse(old)), least, step, ""));
    }

    /** A number that may be left out, which the prompt explains. */
    Region optionalNumber(String label, Lens<Optional<Integer>> slot, int least, String prompt) {
        return cell(label, slot, Entries.number(this, slot, least, 1, prompt));
    }

    <V> Region menu(String label, Lens<V> slot, Supplier<List<V>> choices, Function<V, String> name) {
        MenuButton menu = menuButton("", choices, name, choice -> set(slot, choice));
        follow(() -> menu.setText(name.apply(slot.in(scenario()))));
        return cell(label, slot, menu);
    }

    <V> Region segments(String label, Lens<V> slot, List<V> choices, Function<V, String> name) {
        Region[] buttons = choices.stream()
                .map(choice -> {
                    Button button = Parts.button(name.apply(choice), () -> set(slot, choice), "segment");
                    follow(() -> button.pseudoClassStateChanged(
                            CHOSEN, slot.in(scenario()).equals(choice)));
                    return button;
                })
                .toArray(Region[]::new);
        return cell(label, slot, shared("segments", buttons));
    }

    CheckBox tick(String label, Lens<Boolean> slot) {
        CheckBox box = new CheckBox(label);
        box.setMnemonicParsing(false);
        box.setWrapText(true);
        box.setOnAction(event -> set(slot, box.isSelected()));
        follow(() -> box.setSelected(slot.in(scenario())));
        return box;
    }

    /** Wrapped words that follow the draft. */
    Label words(Supplier<String> text, String... styleClasses) {
        Label label = Parts.paragraph("", styleClasses);
        follow(() -> label.setText(text.get()));
        return label;
    }

    /** Marks a node while the reader finds fault with a place. */
    void flag(Node node, Lens<?> slot) {
        follow(() -> node.pseudoClassStateChanged(
                FAULTY, draft.problems().stream().anyMatch(problem -> slot.covers(problem.field()))));
    }

    /** A menu whose choices are asked for each time that it opens. */
    static <V> MenuButton menuButton(
            String text, Supplier<List<V>> choices, Function<V, String> name, Consumer<V> action) {
        MenuButton menu = new MenuButton(text);
        menu.setMnemonicParsing(false);
        menu.setOnShowing(event -> menu.getItems()
                .setAll(choices.get().stream()
                        .map(choice -> Menus.item(name.apply(choice), () -> action.accept(choice)))
                        .toList()));
        return menu;
    }

    /** A menu of things to do, by name. */
    static MenuButton menuButton(String text, Map<String, Runnable> actions) {
        return menuButton(
                text,
                () -> List.copyOf(actions.entrySet()),
                Map.Entry::getKey,
                action -> action.getValue().run());
    }

    static HBox shared(String styleClass, Region... cells) {
        for (Region cell : cells) {
            cell.setMinWidth(0);
            cell.setPrefWidth(0);
            cell.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
            HBox.setHgrow(cell, Priority.ALWAYS);
        }
        return Parts.row(styleClass, cells);
    }

    <V> void set(Lens<V> slot, V value) {
        draft.change(slot.set(scenario(), value));
    }

    void refresh() {
        Object wanted = shape.get();
        if (!wanted.equals(built)) {
            built = wanted;
            followers.clear();
            getChildren().clear();
            builder.accept(this);
        }
        followers.forEach(Runnable::run);
    }

    private Region cell(String label, Lens<?> slot, Region control) {
        control.setId(slot.path().replaceAll("\\W+", "-"));
        control.setAccessibleText(label);
        control.setMaxWidth(Double.MAX_VALUE);
        VBox cell = Parts.column("form-cell", Parts.label(label.toUpperCase(Locale.ROOT), "caps"), control);
        flag(cell, slot);
        return cell;
    }
}
