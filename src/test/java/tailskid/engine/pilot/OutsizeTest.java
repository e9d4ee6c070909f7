package tailskid.engine.pilot;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Game;
import tailskid.engine.game.Order;
import tailskid.engine.game.SideView;
import tailskid.engine.game.Skill;
import tailskid.engine.rules.Envelope;
import tailskid.engine.rules.Navigator;
import tailskid.engine.rules.SpeedAndHeight;
import tailskid.session.plan.Planner;
import tailskid.session.plan.ShotFinder;
import tailskid.testing.Outsize;
import tailskid.testing.Stock;

/** Aircraft far beyond any real one get their answers for a bounded effort, which is counted and never timed. */
class OutsizeTest {
    /** The limit for a decision, and as much again for finishing the searches under way. */
    private static final long MOST_EFFORT = 16_000_000;

    /** Nearly all of it is garbage at once. It stands in for the work of the searches that count none. */
    private static final long MOST_BYTES = 2_000_000_000;

    @ParameterizedTest
    @CsvSource({"T20, T28", "B2, D6"})
    void theExpertKeepsToItsEffort(String hex, String enemyHex) {
        assertBoundedAndLegal(Outsize.duelFrom(hex, enemyHex), "tom");
    }

    @ParameterizedTest
    @ValueSource(strings = {"strafing-at-cambrai", "luke-balloon-buster"})
    void soItDoesWithWorkToDo(String scenario) {
        Game game = Game.start(Outsize.everywhereIn(Stock.LIBRARY.setup(scenario)), 1)
                .game();
        for (int moves = 0; moves < 2; ) {
            Decision decision = game.battle().decision().orElseThrow();
            Order order = Pilot.of(Skill.VETERAN, 1).decide(game.view(decision.side()), decision.aircraft());
            if (order instanceof Order.Fly fly) {
                assertBoundedAndLegal(game, fly.aircraft());
                moves++;
            }
            game = game.apply(order).orThrow().game();
        }
    }

    @Test
    void everyLevelHasAMove() {
        Game game = Outsize.duelFrom("T20", "T28");

        assertThat(Skill.values()).allSatisfy(skill -> {
            Order order = Pilot.of(skill, 1).decide(game.view(Side.ALLIED), List.of("tom"));
            assertThat(game.apply(order).isAllowed()).isTrue();
        });
    }

    @Test
    void theOverlayAllocatesABoundedAmount() {
        SideView view = Outsize.duelFrom("T20", "T28").view(Side.ALLIED);
        Aircraft mover = view.battle().aircraft("tom");
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();

        Planner planner = new Planner(view, mover);
        Danger danger = new Danger(view.battle(), mover);

        assertThat(new ShotFinder(view, mover).survey().best()).isNotEmpty();
        assertThat(planner.firingPositions()).isNotEmpty();
        assertThat(planner.endings().stream()
                        .filter(ending -> danger.at(ending.flight()).isPresent())
                        .count())
                .isPositive();
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(MOST_BYTES);
    }

    @Test
    void aMoveThatIsNotSearchedIsStillOpenToAPlayer() {
        SideView view = Outsize.duelFrom("T20", "T28").view(Side.ALLIED);
        Navigator navigator = view.navigator(view.battle().aircraft("tom"));
        SpeedAndHeight longest = navigator.envelope().speedAndHeight(20, 500).orThrow();

        assertThat(navigator.envelope().searchable()).doesNotContain(longest);
        assertThat(navigator.envelope().speedsAndHeights()).contains(longest);
        assertThat(navigator.endings(longest)).hasSizeGreaterThan(50_000);
    }

    @Test
    void noStockTypeIsOutsize() {
        assertThat(Stock.LIBRARY.aircraft()).noneMatch(Envelope::isOutsize);
    }

    private static void assertBoundedAndLegal(Game game, String id) {
        Aircraft mover = game.battle().aircraft(id);
        Strategy strategy = new Strategy(game.view(mover.side()));

        Order order = new Lookahead(strategy, game.battle(), mover)
                .rank()
                .get(0)
                .choice()
                .order();

        assertThat(strategy.effort().spent()).isBetween(1L, MOST_EFFORT);
        assertThat(game.apply(order).isAllowed()).isTrue();
    }
}
