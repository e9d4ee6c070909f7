package tailskid.engine.pilot;

import static org.assertj.core.api.Assertions.assertThat;
import static tailskid.engine.pilot.PilotFlights.toTheDeath;

import java.util.List;
import org.junit.jupiter.api.Test;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Order;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.Emplacement;
import tailskid.engine.rules.Move;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.scenario.Condition;
import tailskid.engine.scenario.Winner;
import tailskid.testing.Play;
import tailskid.testing.Skirmish;

class ComparisonTest {
    private static Comparison compare(Play play, Order.Fly flown) {
        return Review.of(play.game().view(Side.ALLIED), flown).comparison();
    }

    private static Order.Fly fly(int speed, int altitude, String path) {
        return Order.Fly.of("tom", new Move(speed, altitude, path));
    }

    private static List<String> rows(Comparison comparison) {
        return Lists.mapped(
                comparison.differences(),
                it -> it.yardstick().label() + ": " + it.flownInWords() + ", " + it.betterInWords());
    }

    private static Play sittingDuck() {
        return toTheDeath()
                .allied("albatros-d3", "T20 E 1500m speed 9")
                .german("albatros-d3", "T28 E 1500m speed 4 damage 10")
                .start();
    }

    private static Skirmish raid(String raider) {
        return Skirmish.skirmish()
                .allied("spad-13", raider)
                .german("albatros-d3", "C45 SW 4000m ammo 0")
                .germanBalloon("M21", 800)
                .wonBy(
                        Winner.ALLIED,
                        Condition.that(Condition.Fact.BALLOONS_DESTROYED, "german"),
                        Condition.that(Condition.Fact.HOME, "tom"));
    }

    private static Play underAGun() {
        return raid("M10 E 800m speed 9 double-ace")
                .germanGuns(1, 0, 0)
                .start()
                .placeGermanGuns(Emplacement.firingAtWill(Hex.of("M18"), Emplacement.Kind.AA));
    }

    @Test
    void aMissedKillLeadsTheFigures() {
        Comparison comparison = compare(sittingDuck(), fly(9, 1500, "FRRFFFFFF"));

        assertThat(rows(comparison))
                .containsExactly(
                        "Chance of a kill: 0%, 92%",
                        "Hits given: 0.0, 2.9", "Hits from the enemy’s best reply: 0.0, 0.1");
    }

    @Test
    void theExpertsOwnMoveDiffersInNothing() {
        Play play = sittingDuck();
        Order.Fly best = Hint.of(play.game().view(Side.ALLIED), "tom").order();

        assertThat(compare(play, best).differences()).isEmpty();
    }

    @Test
    void aShotAtTheBalloonThatTheExpertWouldDeclineIsShownWithItsPrice() {
        Play play = raid("M11 E 800m speed 9").start();

        assertThat(rows(compare(play, fly(9, 800, "FFFFFFFFF"))))
                .containsExactly("Risk of death: 42%, 0%", "Chance to destroy the balloon: 42%, 8%");
    }

    @Test
    void aSafeShotAtTheBalloonLosesNothingToAMoveThatOnlySetsOneUp() {
        Play play = raid("M9 E 800m speed 9").start();
        Comparison comparison = compare(play, fly(9, 800, "FFFFFFFFF"));

        assertThat(comparison.gain()).as(rows(comparison).toString()).isLessThanOrEqualTo(0);
    }

    @Test
    void groundFireIsCountedWhereTheMoveEnds() {
        assertThat(rows(compare(underAGun(), fly(9, 800, "FLFFFFFFF"))))
                .containsExactly("Chance to destroy the balloon: 0%, 42%", "Hits from ground fire: 0.0, 0.4");
    }

    @Test
    void aHintUnderAGunOwnsUpToIt() {
        assertThat(Hint.of(underAGun().game().view(Side.ALLIED), "tom").reason())
                .endsWith(", at the risk of ground fire.");
    }

    @Test
    void flyingIntoTheEnemysGunsShowsHisReturnFire() {
        Play play = toTheDeath()
                .allied("albatros-d3", "T20 E 1500m speed 9 ammo 0")
                .german("albatros-d3", "T31 W 1500m speed 9")
                .start();

        assertThat(rows(compare(play, fly(9, 1500, "FFFFFFFFF"))))
                .containsExactly("Hits from return fire: 2.3, 0.0", "Hits from the enemy’s best reply: 1.3, 0.0");
    }

    @Test
    void leavingTheMapIsShownToLoseTheGame() {
        Play play = toTheDeath()
                .allied("albatros-d3", "T44 E 1500m speed 9")
                .german("albatros-d3", "T10 W 1500m speed 9")
                .start();

        assertThat(rows(compare(play, fly(9, 1500, "FFFFF")))).startsWith("Loses the game: yes, no");
    }

    @Test
    void anEnemyThatHasYetToMoveOffersNoHits() {
        Play play = toTheDeath()
                .allied("albatros-d3", "T20 E 1500m speed 9")
                .german("albatros-d3", "T31 E 1500m speed 9 double-ace")
                .with(RuleOption.INITIATIVE)
                .start(1);

        assertThat(play.decision().side()).isEqualTo(Side.ALLIED);
        assertThat(compare(play, fly(9, 1500, "FFFFFFFFF")).differences())
                .extracting(Comparison.Difference::yardstick)
                .doesNotContain(Yardstick.HITS, Yardstick.KILL);
    }
}
