package tailskid.ui.battle;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import tailskid.app.WindowTestBase;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.engine.log.LogLine;
import tailskid.engine.log.Narrator;
import tailskid.engine.map.Hex;
import tailskid.engine.scenario.Scenario;
import tailskid.ui.board.BoardView;
import tailskid.ui.cockpit.AltitudeLadder;

/** The whole window, with the hands of a player at the battle screen. */
public abstract class BattleTestBase extends WindowTestBase {

    /** Goes straight to a battle between two people. */
    protected void beginBetweenTwo(Setup setup) {
        Scenario scenario = setup.scenario();
        interact(() -> window.begin(
                setup, List.of(Seat.person("Alex", scenario, Side.ALLIED), Seat.person("Sam", scenario, Side.GERMAN))));
        awaitTurn();
    }

    /** Skips every animation, and lets the computer move, until a person is asked for something. */
    protected void awaitTurn() {
        boolean watching = true;
        while (watching) {
            watching = onUiThread(this::skipped);
        }
        settled(() -> {});
    }

    private boolean skipped() {
        for (String pause : readsRecaps() ? List.of("#skip") : List.of("#skip", "#after-recap")) {
            if (stage.getScene().lookup(pause) instanceof Button goOn) {
                goOn.fire();
                return true;
            }
        }
        return false;
    }

    /** Whether a test stops at the recap that several people get after firing. */
    protected boolean readsRecaps() {
        return false;
    }

    /** Presses keys in turn, waiting after each until a person is asked for something. */
    protected void play(KeyCode... keys) {
        for (KeyCode key : keys) {
            type(key);
            awaitTurn();
        }
    }

    protected void pick(String selector) {
        clickOn(selector);
        awaitTurn();
    }

    /** Brings a hex to the middle of the map, and clicks it. */
    protected void clickHex(Hex hex) {
        clickOn(onUiThread(() -> {
            BoardView board = (BoardView) stage.getScene().lookup(".board-view");
            board.camera().centreOn(hex);
            return board.localToScreen(board.camera().centreOf(hex));
        }));
    }

    protected void clickAltitude(int altitude) {
        clickOn(onUiThread(() -> stage.getScene().getRoot().lookupAll("*").stream()
                .flatMap(node ->
                        node instanceof AltitudeLadder ladder ? Stream.of(ladder.pointOf(altitude)) : Stream.empty())
                .findFirst()
                .orElseThrow()));
    }

    /** Sends every aircraft home and declines all else, until the result screen shows. */
    protected void goHomeAndSeeTheResult() {
        while (!shows("#see-result")) {
            if (shows("#stay-off")) {
                play(KeyCode.N);
            } else if (shows("#head-home") && textOf("#order-headline").equals("Click a shaded hex")) {
                play(KeyCode.G);
            } else {
                play(KeyCode.ENTER);
            }
        }
        play(KeyCode.ENTER);
    }

    protected void concede(Side side) {
        clickOn("#menu").clickOn("#concede-" + side.id());
        pick("#confirm-concede");
    }

    protected Aircraft aircraft(String id) {
        return table().battle().aircraft(id);
    }

    protected List<String> log() {
        return Narrator.log(table().saved().record()).stream()
                .map(LogLine::text)
                .toList();
    }
}
