package tailskid.engine.log;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tailskid.engine.game.Result;
import tailskid.engine.scenario.Winner;

class ResultWordsTest {
    @Test
    void onlyACatchAllIsReworded() {
        assertThat(ResultWords.reason(Result.judged(Winner.ALLIED, "Anything else.")))
                .isEqualTo("The Germans do not achieve their aim.");
        assertThat(ResultWords.reason(Result.judged(Winner.ALLIED, "The bombs hit.")))
                .isEqualTo("The bombs hit.");
    }
}
