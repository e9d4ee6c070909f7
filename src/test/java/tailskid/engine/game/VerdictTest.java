package tailskid.engine.game;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.testing.Skirmish.skirmish;

import org.junit.jupiter.api.Test;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Winner;
import tailskid.testing.Play;

class VerdictTest {
    /** Each side wins by being the only one left. */
    private static Play duel(String hans, String tom) {
        Condition germanGone = Condition.that(Condition.Fact.GONE, "german");
        Condition alliedGone = Condition.that(Condition.Fact.GONE, "allied");
        return skirmish()
                .german("albatros-d3", hans + " speed 3")
                .allied("se5a", tom + " speed 4")
                .wonBy(Winner.ALLIED, germanGone, alliedGone.negated())
                .wonBy(Winner.GERMAN, alliedGone, germanGone.negated())
                .start();
    }

    @Test
    void leavingADuelLosesIt() {
        assertThat(duel("A9 SE", "T24").fly("hans", "F").result().winner()).isEqualTo(Winner.ALLIED);
    }

    @Test
    void fallingTogetherIsADraw() {
        Play play = duel("K20 E damage 10", "K25 W damage 12")
                .flyStraight("hans")
                .fire("hans", "tom")
                .rolling(3, 3, 3, 3)
                .fire("tom", "hans");

        assertThat(play.result()).isEqualTo(Result.judged(Winner.DRAW, "Neither side achieved its aim."));
    }

    @Test
    void aVictorWhoIsGlidingHasNotWonYet() {
        Play play = duel("A9 SE", "CC9 100m engine-stopped").fly("hans", "F");

        assertThat(play.battle().isOver()).isFalse();
        assertThat(play.fly("tom", 4, 0, "FFFF").result().winner()).isEqualTo(Winner.DRAW);
    }

    @Test
    void theGameEndsOnceNobodyCanFire() {
        assertThat(duel("K5 ammo 0", "T24 guns-jammed")
                        .flyStraight("hans")
                        .result()
                        .winner())
                .isEqualTo(Winner.DRAW);
    }

    @Test
    void aLeadInVictoriesDecidesOnlyAtTheLimitWhileItCanStillBeLost() {
        Play play = skirmish()
                .turnLimit(1)
                .german("albatros-d3", "K5 speed 3")
                .german("albatros-d3", "M5 speed 3")
                .allied("se5a", "CC5 speed 4")
                .wonBy(Winner.ALLIED, Condition.that(Condition.Fact.AHEAD, "allied"))
                .wonBy(Winner.GERMAN, Condition.that(Condition.Fact.AHEAD, "german"))
                .start();

        play.rolling(1).fly("hans", 3, 1050, "FFFFFFFF").flyStraight("fritz");

        assertThat(new Verdict(play.battle()).possibleWinners()).contains(Winner.ALLIED, Winner.DRAW);
        assertThat(play.flyStraight("tom").result().winner()).isEqualTo(Winner.ALLIED);
    }
}
