package tailskid.ui.battle;

import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.H;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.X;
import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.skirmish;

import org.junit.jupiter.api.Test;
import tailskid.engine.game.Setup;
import tailskid.engine.map.Hex;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Winner;

/** The hint, the danger shading and the debrief. */
class CoachingTest extends BattleTestBase {

    private static final Setup SITTING_DUCK = skirmish()
            .allied("sopwith-camel", "T20 E 1500m speed 5")
            .german("albatros-d3", "R24 E 1500m speed 3")
            .wonBy(Winner.ALLIED, Condition.that(Condition.Fact.DOWNED, "hans"))
            .wonBy(Winner.GERMAN, Condition.that(Condition.Fact.DOWNED, "tom"))
            .setup();

    @Test
    void theHintPlansAMoveWithItsReasonAndDangerShadesTheReach() {
        beginBetweenTwo(SITTING_DUCK);

        play(X, H);

        assertThat(shows(".board-view .danger-grave") || shows(".board-view .danger-middling"))
                .isTrue();
        assertThat(textOf("#odds-card")).contains("Shot at Hans", "Hint: ");
        assertThat(table().customs().hinted()).isTrue();
    }

    @Test
    void theDebriefMarksAMissedShotAndLetsThePlayerTryAgain() {
        beginBetweenTwo(SITTING_DUCK);
        play(SPACE);
        play(ESCAPE);
        pick("#look-back");

        play(END);
        assertThat(textOf("#moment")).isEqualTo("Turn 1 · now");
        play(HOME, RIGHT, HOME);
        assertThat(textOf("#costliest")).contains("Turn 1, Tom", "Flown", "Better", "Hits given");
        pick(".mistake");
        assertThat(textOf("#caption")).contains("as flown, to T25", "the better move");
        play(ESCAPE);
        assertThat(textOf("#whose-turn")).contains("Sam to move");

        play(ESCAPE);
        pick("#look-back");
        pick("#take-over-allied");
        assertThat(aircraft("tom").hex()).isEqualTo(Hex.of("T20"));
        assertThat(textOf("#whose-turn")).contains("Alex to move");
    }
}
