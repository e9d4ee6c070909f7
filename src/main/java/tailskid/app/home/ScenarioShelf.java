package tailskid.app.home;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tailskid.engine.game.Setup;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;
import tailskid.ui.shell.Shell;

/** As many scenario cards as fit in a row, and a way to the rest. */
final class ScenarioShelf extends VBox {

    private static final double CARD_ROOM = 220;
    private static final int GALLERY_COLUMNS = 4;

    private final List<Setup> setups;
    private final Consumer<Setup> onChosen;
    private final StackPane row = new StackPane();
    private final Label credits = Parts.paragraph("", "note", "credits");
    private final Button all;
    private int shown;

    ScenarioShelf(Shell shell, List<Setup> setups, Consumer<Setup> onChosen) {
        this.setups = setups;
        this.onChosen = onChosen;
        all = Parts.button(
                "All " + setups.size() + " scenarios →", () -> shell.showDialog(gallery(shell)), "link", "all");
        all.setId("all-scenarios");
        getStyleClass().add("shelf");
        getChildren()
                .addAll(
                        Parts.row("shelf-head", Parts.label("Scenarios", "heading"), Parts.spring(), all),
                        row,
                        credits);
        setMinHeight(USE_PREF_SIZE);
        fill(GALLERY_COLUMNS);
        // Cards added in the middle of a layout pass would be drawn once without their styles.
        widthProperty()
                .addListener((property, old, width) -> Platform.runLater(() -> fill((int) (getWidth() / CARD_ROOM))));
    }

    private void fill(int room) {
        int count = Math.max(1, Math.min(room, setups.size()));
        if (count == shown) {
            return;
        }
        shown = count;
        List<Setup> first = setups.subList(0, count);
        row.getChildren().setAll(grid(first, count));
        credits.setText(first.stream()
                .map(setup -> setup.scenario().credit())
                .filter(Objects::nonNull)
                .distinct()
                .collect(Collectors.joining(" ")));
        Parts.show(all, count < setups.size());
    }

    private Region gallery(Shell shell) {
        return Parts.styled(
                Dialogs.card(
                        "All scenarios",
                        grid(setups, GALLERY_COLUMNS),
                        Parts.keyButton("Close", "Esc", shell::closeDialog)),
                "gallery");
    }

    private GridPane grid(List<Setup> some, int columns) {
        GridPane grid = Parts.styled(new GridPane(), "card-grid");
        grid.getStylesheets().add(Theme.sheet("home"));
        ColumnConstraints share = new ColumnConstraints();
        share.setPercentWidth(100.0 / columns);
        grid.getColumnConstraints().addAll(Collections.nCopies(columns, share));
        for (int index = 0; index < some.size(); index++) {
            grid.add(ScenarioCard.of(some.get(index), onChosen), index % columns, index / columns);
        }
        return grid;
    }
}
