package tailskid.feature.workshop.proving;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.analysis.Tally;
import tailskid.engine.game.Skill;
import tailskid.feature.workshop.PadEntry;
import tailskid.testing.Stock;

class ProofTest {
    private static final ProvingGround GROUND = ProvingGround.standard();
    private static final AircraftType CAMEL = Stock.type("sopwith-camel");
    private static final List<AircraftType> PUP = List.of(Stock.type("sopwith-pup"));

    @Test
    void contemporariesAreOtherScoutsOfTheSameYear() {
        assertThat(GROUND.contemporaries(CAMEL))
                .hasSize(5)
                .doesNotContain(CAMEL)
                .allMatch(type -> type.year() == 1917 && !type.isTwoSeater());
    }

    @Test
    void theHighDuelMindsTheLowerCeiling() {
        AircraftType low = PadEntry.CEILING.set(CAMEL, 2_000).orThrow();

        List<Contest> contests = GROUND.contests(low, PUP, Skill.NOVICE);

        assertThat(contests).extracting(Contest::altitude).containsExactly(300, 2_000);
        assertThat(contests.get(1).why()).contains("short of ceiling", "Fought at 2,000 m");
    }

    @Test
    void aTwoSeaterFliesTheMissionsThatItIsFittedFor() {
        assertThat(GROUND.contests(Stock.type("bristol-f2b"), List.of(), Skill.NOVICE))
                .extracting(Contest::title)
                .containsExactly("Photo reconnaissance", "Trench strafing", "Artillery spotting");
    }

    @Test
    void aDiveCountsOnlyAsFarAsTheGround() {
        AircraftType diver = PadEntry.DIVE.set(CAMEL, 600).orThrow();

        assertThat(PadComparison.between(CAMEL, diver, 3_000)).isEqualTo("Outdived by 150 m.");
        assertThat(PadComparison.between(CAMEL, diver, 300)).isEqualTo("At this height the pads are level.");
    }

    @Test
    void aVerdictNeedsTheIntervalsToPart() {
        Contest contest = GROUND.contests(CAMEL, PUP, Skill.NOVICE).get(0);
        ContestStanding few =
                new ContestStanding(contest, new Tally(3, 1, 0, 0, 0), new Tally(1, 3, 0, 0, 0), Map.of());
        ContestStanding many =
                new ContestStanding(contest, new Tally(25, 75, 0, 0, 0), new Tally(75, 25, 0, 0, 0), Map.of());

        assertThat(List.of(few.verdict(), many.verdict())).containsExactly("Too close to call", "Behind");
        assertThat(few.comparison()).contains("Previous version won 25%: no clear change.");
        assertThat(many.comparison()).contains("Previous version won 75%: worse now.");
    }

    @Test
    void thePreviousVersionIsRecalledAndNotFlownAgain() {
        List<Contest> old = GROUND.contests(CAMEL, PUP, Skill.RANDOM);
        Proof first = new Proof(old, List.of(), 2, 1);
        first.run(2, () -> {});
        Proof second = new Proof(GROUND.contests(Stock.type("se5a"), PUP, Skill.RANDOM), old, 2, 1);
        AtomicInteger flown = new AtomicInteger();

        second.recall(first);
        second.run(1, flown::incrementAndGet);

        assertThat(flown).hasValue(4);
        assertThat(second.played()).isEqualTo(8);
        assertThat(second.standings().get(1).previous())
                .isEqualTo(first.standings().get(1).tally());
        assertThat(second.standings())
                .allSatisfy(standing -> assertThat(standing.samples().keySet())
                        .containsExactlyInAnyOrderElementsOf(Arrays.stream(Outcome.values())
                                .filter(it -> it.count(standing.tally()) > 0)
                                .toList()));
    }

    @Test
    void cancellingKeepsWhatWasPlayed() {
        Proof proof = new Proof(GROUND.contests(CAMEL, PUP, Skill.RANDOM), List.of(), 1_000, 1);

        proof.run(1, proof::cancel);

        assertThat(proof.played()).isEqualTo(1);
        assertThat(proof.isRunning()).isFalse();
    }
}
