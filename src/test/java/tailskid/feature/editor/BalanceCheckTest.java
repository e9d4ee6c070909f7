package tailskid.feature.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tailskid.engine.aircraft.Side;
import tailskid.engine.analysis.Tally;
import tailskid.engine.game.Skill;
import tailskid.store.library.Library;

class BalanceCheckTest {
    private final Draft draft = Draft.fresh(Library.stock());

    @Test
    void itReportsEachGameAndThenItsEnd() {
        BalanceCheck check = new BalanceCheck(draft.setup(), Skill.RANDOM, 2);
        List<String> reports = new CopyOnWriteArrayList<>();
        check.run(() -> reports.add(check.summary()));
        assertThat(reports)
                .containsExactly("Played 1 of 2 games.", "Played 2 of 2 games.", "2 games: too few to judge by.");
    }

    @Test
    void cancellingStopsItEarly() {
        BalanceCheck check = new BalanceCheck(draft.setup(), Skill.RANDOM, 10_000);
        check.run(check::cancel);
        assertThat(check.tally().games()).isBetween(1, 1_000);
        assertThat(check.isRunning()).isFalse();
    }

    @Test
    void itOutlastsANewNameButNotANewAircraft() {
        BalanceCheck check = new BalanceCheck(draft.setup(), Skill.RANDOM, 1);
        assertThat(check.holdsFor(Lenses.NAME.set(draft.scenario(), "Other"))).isTrue();
        new Additions(draft).aircraft(Side.GERMAN);
        assertThat(check.holdsFor(draft.scenario())).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "50|40|10|An even game.",
                "25|70|5|Leans to the Germans.",
                "90|10|0|One-sided, for the Allies.",
                "30|10|60|Mostly drawn."
            })
    void itJudgesTheShares(int allied, int german, int draws, String judgement) {
        assertThat(BalanceCheck.judgement(new Tally(allied, german, draws, 0, 0)))
                .isEqualTo(judgement);
    }
}
