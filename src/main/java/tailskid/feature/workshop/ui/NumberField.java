package tailskid.feature.workshop.ui;

import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import tailskid.common.Ruling;
import tailskid.feature.workshop.Sketch;
import tailskid.ui.kit.Keyboard;

/**
 * A number to type. It counts on Enter, on leaving the field, and before the design is saved or left. Text that is
 * refused changes nothing, and is explained.
 */
final class NumberField extends TextField {
    private final Bench bench;
    private final Label complaint;
    private final Supplier<String> shown;

    /** @param stepper gives the sketch one step up (1) or down (-1) */
    NumberField(
            Bench bench,
            String name,
            Label complaint,
            Supplier<String> shown,
            Function<String, Ruling<Sketch>> reader,
            IntFunction<Ruling<Sketch>> stepper) {
        this.bench = bench;
        this.complaint = complaint;
        this.shown = shown;
        setId(Controls.id(name));
        setAccessibleText(name);
        getStyleClass().add("number");
        Runnable commit = () -> {
            if (!getText().equals(shown.get())) {
                apply(reader.apply(getText()));
            }
        };
        bench.onSettle(commit);
        setOnAction(event -> {
            commit.run();
            selectAll();
        });
        focusedProperty().addListener((property, old, focused) -> {
            if (focused) {
                Platform.runLater(this::selectAll);
            } else {
                commit.run();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (Keyboard.isPlain(key) && (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN)) {
                key.consume();
                commit.run();
                apply(stepper.apply(key.getCode() == KeyCode.UP ? 1 : -1));
            }
        });
        bench.follow(() -> {
            setText(shown.get());
            complaint.setText("");
        });
    }

    private void apply(Ruling<Sketch> ruling) {
        ruling.allowed().ifPresent(bench::change);
        setText(shown.get());
        complaint.setText(ruling.refusal().orElse(""));
    }
}
