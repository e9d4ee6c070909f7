package tailskid.feature.editor.ui;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import tailskid.feature.editor.Lens;
import tailskid.ui.kit.Keyboard;
import tailskid.ui.kit.Parts;

/** The controls that are typed in. Each key changes the draft at once, and a run of keys is undone as one. */
final class Entries {
    private Entries() {}

    static TextInputControl text(Form form, Lens<String> lens, TextInputControl input) {
        tie(form, lens, input, text -> text, text -> text);
        return input;
    }

    /** Digits between two buttons that step them. With a prompt, stepping below the least leaves it empty. */
    static Region number(Form form, Lens<Optional<Integer>> lens, int least, int step, String prompt) {
        TextField input = new TextField();
        input.setPromptText(prompt);
        input.setTextFormatter(
                new TextFormatter<>(change -> change.getControlNewText().matches("[0-9]{0,5}") ? change : null));
        tie(
                form,
                lens,
                input,
                number -> number.map(String::valueOf).orElse(""),
                text -> text.isEmpty() ? Optional.empty() : Optional.of(Integer.valueOf(text)));
        IntConsumer stepBy = steps -> {
            int next = lens.in(form.scenario())
                    .map(now -> (now / step + steps) * step)
                    .orElse(steps > 0 ? least : -1);
            form.draft().change(lens.set(form.scenario(), Optional.of(next).filter(it -> it >= least)), lens.path());
        };
        input.setOnKeyPressed(key -> {
            if (Keyboard.isPlain(key) && (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN)) {
                stepBy.accept(key.getCode() == KeyCode.UP ? 1 : -1);
                key.consume();
            }
        });
        HBox.setHgrow(input, Priority.ALWAYS);
        return Parts.row(
                "stepper",
                stepButton("−", "less", () -> stepBy.accept(-1)),
                input,
                stepButton("+", "more", () -> stepBy.accept(1)));
    }

    private static Button stepButton(String sign, String styleClass, Runnable action) {
        Button button = Parts.button(sign, action, styleClass);
        button.setFocusTraversable(false);
        return button;
    }

    private static <V> void tie(
            Form form, Lens<V> lens, TextInputControl input, Function<V, String> format, Function<String, V> parse) {
        // Guards against re-entry while field and draft are synchronised, so that a half-typed value is kept.
        AtomicBoolean copying = new AtomicBoolean();
        Consumer<Runnable> once = copy -> {
            if (copying.compareAndSet(false, true)) {
                try {
                    copy.run();
                } finally {
                    copying.set(false);
                }
            }
        };
        input.textProperty()
                .addListener((property, old, text) -> once.accept(
                        () -> form.draft().change(lens.set(form.scenario(), parse.apply(text)), lens.path())));
        input.focusedProperty().addListener((property, old, focused) -> form.refresh());
        form.follow(() -> once.accept(() -> {
            String text = format.apply(lens.in(form.scenario()));
            if (!text.equals(input.getText())) {
                input.setText(text);
            }
        }));
    }
}
