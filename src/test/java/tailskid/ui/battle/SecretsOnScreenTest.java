package tailskid.ui.battle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Skill;
import tailskid.testing.Stock;

/** No route through the screens shows a hidden gun of a game that can still be played. */
class SecretsOnScreenTest extends BattleTestBase {
    private static final int GUNS = 18;

    /** Luke's raid against the computer's guns, after one move that could be undone. */
    @BeforeEach
    void beginTheRaid() {
        var scenario = Stock.LUKE.scenario();
        interact(() -> window.begin(
                Stock.LUKE,
                List.of(
                        Seat.person("Alex", scenario, Side.ALLIED),
                        Seat.computer(Skill.NOVICE, scenario, Side.GERMAN))));
        awaitTurn();
        play(KeyCode.ENTER, KeyCode.SPACE);
    }

    @Test
    void lookingBackOffersNoCopyOfTheGameToTakeOver() {
        assertThat(unknownPositions(".battle")).isEqualTo(GUNS);

        lookBack();

        assertSecretsAreKept();
    }

    @Test
    void anEndingThatCanBeUndoneShowsNothing() {
        concede(Side.ALLIED);

        lookBack();
        assertSecretsAreKept();

        type(KeyCode.ESCAPE);
        pick("#undo");
        assertThat(table().battle().isOver()).isFalse();
    }

    @Test
    void concedingALoadedCopyShowsNothingWhileTheOriginalCanBeContinued() {
        pickedFile = home.resolve("copy.json");
        clickOn("#menu").clickOn("#save");
        pick("#load");
        concede(Side.ALLIED);

        debrief();
        assertSecretsAreKept();

        type(KeyCode.ESCAPE, KeyCode.ESCAPE);
        assertThat(shows("#continue")).isTrue();
    }

    @Test
    void aGameThatIsOverForGoodShowsEveryGun() {
        concede(Side.ALLIED);

        debrief();

        assertThat(unknownPositions("#debrief")).isZero();
        assertThat(shows("#take-over-allied")).isTrue();
    }

    private void lookBack() {
        clickOn("#menu").clickOn("#look-back");
    }

    private void debrief() {
        pick("#see-result");
        clickOn("#open-debrief");
    }

    private void assertSecretsAreKept() {
        assertThat(unknownPositions("#debrief")).isEqualTo(GUNS);
        assertThat(shows("#take-over-allied")).isFalse();
        assertThat(shows("#secrets-kept")).isTrue();
    }

    private long unknownPositions(String screen) {
        return onUiThread(() -> stage.getScene().lookup(screen).lookupAll("*").stream()
                .filter(node -> String.valueOf(node.getAccessibleHelp()).startsWith("Unknown position"))
                .count());
    }
}
