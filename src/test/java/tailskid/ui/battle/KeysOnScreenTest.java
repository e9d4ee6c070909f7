package tailskid.ui.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.skirmish;

import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.PickResult;
import javafx.scene.input.ZoomEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tailskid.ui.board.BoardView;

class KeysOnScreenTest extends BattleTestBase {
    @BeforeEach
    void begin() {
        beginBetweenTwo(skirmish()
                .allied("sopwith-camel", "T8 E 1500m speed 3")
                .german("albatros-d3", "T22 W 1500m speed 3")
                .setup());
    }

    @Test
    void sDivesInAnyAlphabetButNeverWithAModifier() {
        send(new KeyEvent(KeyEvent.KEY_PRESSED, "", "s", KeyCode.S, false, true, false, false));
        send(new KeyEvent(KeyEvent.KEY_PRESSED, "", "s", KeyCode.S, false, false, true, false));
        send(new KeyEvent(KeyEvent.KEY_PRESSED, "", "s", KeyCode.S, false, false, false, true));
        assertThat(textOf(".ladder-height")).isEqualTo("1,500 m");

        send(new KeyEvent(KeyEvent.KEY_PRESSED, "", "ы", KeyCode.UNDEFINED, false, false, false, false));
        assertThat(textOf(".ladder-height")).isEqualTo("1,450 m");
    }

    @Test
    void theBattleAndTheDebriefZoomByTheSameKeys() {
        assertThatKeysZoom();

        play(KeyCode.SPACE, KeyCode.ESCAPE);
        clickOn("#look-back");
        assertThatKeysZoom();
    }

    @Test
    void aPinchZooms() {
        type(KeyCode.DIGIT0);
        double whole = radius();

        interact(() -> board().getChildrenUnmodifiable()
                .get(0)
                .fireEvent(new ZoomEvent(
                        ZoomEvent.ZOOM,
                        0,
                        0,
                        0,
                        0,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        1.3,
                        1.3,
                        new PickResult(board(), 500, 400))));

        assertThat(radius()).isGreaterThan(whole);
    }

    private void assertThatKeysZoom() {
        type(KeyCode.DIGIT0);
        double whole = radius();

        send(new KeyEvent(KeyEvent.KEY_TYPED, "+", "", KeyCode.UNDEFINED, true, false, false, false));
        assertThat(radius()).isGreaterThan(whole);
        type(KeyCode.MINUS);
        assertThat(radius()).isEqualTo(whole);
    }

    private void send(KeyEvent key) {
        settled(() -> interact(() -> Event.fireEvent(stage.getScene().getFocusOwner(), key)));
    }

    private double radius() {
        return onUiThread(() -> board().camera().hexRadius());
    }

    /** The debrief's lies over the battle's. */
    private BoardView board() {
        return lookup((Node node) -> node instanceof BoardView).queryAllAs(BoardView.class).stream()
                .filter(KeysOnScreenTest::inView)
                .findFirst()
                .orElseThrow();
    }

    private static boolean inView(Node node) {
        return node == null || (node.isVisible() && inView(node.getParent()));
    }
}
