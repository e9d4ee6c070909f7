package tailskid.feature.workshop.ui;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import tailskid.feature.workshop.Figure;
import tailskid.ui.kit.Parts;

/** The figures from the trials, each of which opens to its explanation. */
final class TrialStrip extends HBox {
    TrialStrip(Bench bench, Explanations explanations) {
        getStyleClass().add("trials");
        for (Figure figure : Figure.values()) {
            if (figure != Figure.LOADED_WEIGHT) {
                getChildren().add(tile(bench, figure, explanations));
            }
        }
        bench.follow(() -> Parts.show(this, !bench.sketch().isHandSet()));
    }

    private static Node tile(Bench bench, Figure figure, Explanations explanations) {
        Label value = Parts.label("", "strong");
        Label shift = Parts.label("");
        HBox line = Parts.row("control-caption", value, Parts.spring(), shift);
        value.setMinWidth(USE_PREF_SIZE);
        VBox tile = Parts.column("trial", Parts.label(figure.label(), "note"), line);
        setHgrow(tile, Priority.ALWAYS);
        Parts.pressable(
                Parts.named("figure-" + Parts.styleOf(figure), tile), figure.label(), () -> explanations.open(figure));
        bench.follow(() -> {
            value.setText(bench.board()
                    .build()
                    .prototype()
                    .map(it -> figure.text(it.trials()))
                    .orElse("–"));
            tile.setAccessibleText(figure.label() + " " + value.getText() + ". Explain");
            Marks.show(shift, bench.board().lastChange().in(figure));
        });
        return tile;
    }
}
