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
import tailskid.common.Lists;
import tailskid.engine.scenario.Scenario;
import tailskid.feature.editor.Draft;
import tailskid.feature.editor.Lens;
import tailskid.ui.kit.Menus;
import tailskid.ui.kit.Parts;

/**
 * Controls bound to a draft through lenses. They update on every change, and are rebuilt only when the shape changes.
 */
final class Form extends VBox {
    static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass FAULTY = PseudoClass.getPseudoClass("faulty");

    private final Draft draft;
    private final Supplier<?> shape;
    private final Consumer<Form> builder;
    private final List<Runnable> followers = new ArrayList<>();
    private @Nullable Object built;

    /** @param shape gives a key that changes whenever the set of controls must */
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

    /** Adds a row of equally wide nodes. */
    void add(Region... cells) {
        getChildren().add(cells.length == 1 ? cells[0] : shared("form-line", cells));
    }

    /** Registers a callback that runs after the form is built and after every change, until the form is rebuilt. */
    void follow(Runnable follower) {
        followers.add(follower);
    }

    Region text(String label, Lens<String> lens) {
        return cell(label, lens, Entries.text(this, lens, new TextField()));
    }

    Region optionalText(String label, Lens<Optional<String>> lens) {
        return text(
                label,
                lens.as(
                        text -> text.orElse(""),
                        (old, text) -> Optional.of(text).filter(it -> !it.isEmpty())));
    }

    Region passage(String label, Lens<String> lens, int rows) {
        TextArea area = new TextArea();
        area.setWrapText(true);
        area.setPrefRowCount(rows);
        return cell(label, lens, Entries.text(this, lens, area));
    }

    Region number(String label, Lens<Integer> lens, int least, int step) {
        return cell(
                label,
                lens,
                Entries.number(this, lens.as(Optional::of, (old, typed) -> typed.orElse(old)), least, step, ""));
    }

    /** A number that may be left out, which the prompt explains. */
    Region optionalNumber(String label, Lens<Optional<Integer>> lens, int least, String prompt) {
        return cell(label, lens, Entries.number(this, lens, least, 1, prompt));
    }

    <V> Region menu(String label, Lens<V> lens, Supplier<List<V>> choices, Function<V, String> name) {
        MenuButton menu = menuButton("", choices, name, choice -> set(lens, choice));
        follow(() -> menu.setText(name.apply(lens.in(scenario()))));
        return cell(label, lens, menu);
    }

    <V> Region segments(String label, Lens<V> lens, List<V> choices, Function<V, String> name) {
        Region[] buttons = choices.stream()
                .map(choice -> {
                    Button button = Parts.button(name.apply(choice), () -> set(lens, choice), "segment");
                    follow(() -> button.pseudoClassStateChanged(
                            CHOSEN, lens.in(scenario()).equals(choice)));
                    return button;
                })
                .toArray(Region[]::new);
        return cell(label, lens, shared("segments", buttons));
    }

    CheckBox tick(String label, Lens<Boolean> lens) {
        CheckBox box = new CheckBox(label);
        box.setMnemonicParsing(false);
        box.setWrapText(true);
        box.setOnAction(event -> set(lens, box.isSelected()));
        follow(() -> box.setSelected(lens.in(scenario())));
        return box;
    }

    /** A wrapping label that updates with the draft. */
    Label words(Supplier<String> text, String... styleClasses) {
        Label label = Parts.paragraph("", styleClasses);
        follow(() -> label.setText(text.get()));
        return label;
    }

    /** Highlights a node while there is a problem under a lens's path. */
    void flag(Node node, Lens<?> lens) {
        follow(() -> node.pseudoClassStateChanged(
                FAULTY, draft.problems().stream().anyMatch(problem -> lens.covers(problem.field()))));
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

    /** The choices for something that may be left out. */
    static <V> List<Optional<V>> noneOr(List<V> choices) {
        return Lists.join(List.of(Optional.<V>empty()), Lists.mapped(choices, Optional::of));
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

    <V> void set(Lens<V> lens, V value) {
        draft.change(lens.set(scenario(), value));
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

    private Region cell(String label, Lens<?> lens, Region control) {
        control.setId(lens.path().replaceAll("\\W+", "-"));
        control.setAccessibleText(label);
        control.setMaxWidth(Double.MAX_VALUE);
        VBox cell = Parts.column("form-cell", Parts.label(label.toUpperCase(Locale.ROOT), "caps"), control);
        flag(cell, lens);
        return cell;
    }
}
