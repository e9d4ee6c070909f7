package tailskid.feature.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import tailskid.app.WindowTestBase;
import tailskid.common.Background;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.scenario.Force;
import tailskid.engine.scenario.Scenario;
import tailskid.engine.scenario.Start;
import tailskid.testing.Stock;
import tailskid.ui.board.BoardView;

class EditorScreenTest extends WindowTestBase {
    /** Held back, so that a balance check stays under way for as long as a test needs. */
    private final List<Runnable> backgroundWork = new CopyOnWriteArrayList<>();

    @Override
    protected Background background() {
        return new Background(backgroundWork::add, Platform::runLater, tick -> {});
    }

    private Point2D at(String hex) {
        return onUiThread(() -> {
            BoardView view = (BoardView) stage.getScene().lookup(".board-view");
            return view.localToScreen(view.camera().centreOf(Hex.of(hex)));
        });
    }

    private void fill(String selector, String text) {
        interact(() -> lookup(selector).queryTextInputControl().setText(text));
    }

    @Test
    void aScenarioIsBuiltSavedAndPlayed() {
        clickOn("#open-editor");
        fill("#name", "Balloon hunt");
        drag(at("CC25")).moveTo(at("AA22")).dropTo(at("Z20"));
        fill("#allied-aircraft-0-start-altitude .text-field", "9000");
        assertThat(textOf("#problems")).contains("Camel 1: 9000 is above the ceiling");
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(textOf("#problems")).contains("No problems");

        clickOn("#add-german").clickOn("Balloon").clickOn(at("K17"));
        clickOn("#page-victory")
                .clickOn("#victory-sets")
                .clickOn("Balloon raid: the Allies burn every balloon, then get home");
        clickOn("#check-balance").clickOn("100 games between novices");
        assertThat(textOf("#balance")).contains("Played 0 of 100 games.");
        clickOn("#cancel-balance");
        assertThat(shows("#check-balance")).isTrue();

        interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(textOf("#dialog")).contains("Save your changes?");
        clickOn("#cancel").clickOn("#play").clickOn("#begin");

        Scenario played = table().battle().scenario();
        assertThat(Stock.libraryAt(home).setup("balloon-hunt").scenario()).isEqualTo(played);
        assertThat(played.flyers().get(0).start())
                .isEqualTo(Start.at(new Position(Hex.of("Z20"), Facing.SE, 1500), null));
        assertThat(played.german().balloons()).containsExactly(new Force.Mooring(Hex.of("K17"), 800));
        assertThat(played.victory().get(0).text()).startsWith("Every German balloon is destroyed");
    }

    @Test
    void nothingIsClippedInTheSmallestWindow() {
        shrink();
        clickOn("#open-editor").clickOn("#open").clickOn("#edit-ranging-the-guns");
        for (String page : List.of("forces", "victory", "rules", "story")) {
            clickOn("#page-" + page);
            assertThat(clippedLabels()).as(page).isEmpty();
            for (Node row : onUiThread(() -> stage.getScene().getRoot().lookupAll(".piece"))) {
                interact(() -> row.fireEvent(
                        new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ENTER, false, false, false, false)));
                assertThat(textOf("#inspector")).contains(row.getAccessibleText());
                assertThat(clippedLabels()).as(row.getAccessibleText()).isEmpty();
            }
        }
    }
}
