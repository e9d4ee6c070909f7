package tailskid.benchmarks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.analysis.Playout;
import tailskid.engine.game.Game;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Order;
import tailskid.engine.game.SideView;
import tailskid.engine.game.Skill;
import tailskid.engine.pilot.Danger;
import tailskid.engine.pilot.Pilot;
import tailskid.engine.rules.Navigator;
import tailskid.engine.rules.RuleOption;
import tailskid.engine.rules.Rules;
import tailskid.engine.rules.SpeedAndHeight;
import tailskid.session.plan.Planner;
import tailskid.store.library.Library;
import tailskid.testing.Stock;

/** What a player waits for in a fight of three against three. The positions come from games between veterans. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 1, time = 5)
@Measurement(iterations = 1, time = 15)
public class PilotBenchmark {
    private static final int GAMES = 4;

    @Param({"alternating", "INITIATIVE", "SECRET_ORDERS"})
    public String sequence = "";

    private final List<Turn> turns = new ArrayList<>();
    private int asked;

    private record Turn(SideView view, Aircraft mover) {}

    @Setup
    public void collectPositions() {
        Rules rules = sequence.equals("alternating") ? Stock.RULES : Stock.RULES.with(RuleOption.valueOf(sequence));
        var setup = Library.stock().setup("black-september").with(rules);
        for (int seed = 0; seed < GAMES; seed++) {
            GameRecord record = new Playout(setup, Skill.VETERAN, Skill.VETERAN, seed)
                    .play()
                    .save()
                    .record();
            Game game = record.upTo(0).game();
            for (GameRecord.Entry entry : record.entries()) {
                if (entry.order() instanceof Order.ToAircraft fly
                        && (fly instanceof Order.Fly || fly instanceof Order.Lock)
                        && game.battle().sky().flying().size() == 6) {
                    Aircraft mover = game.battle().aircraft(fly.aircraft());
                    turns.add(new Turn(game.view(mover.side()), mover));
                }
                game = game.after(entry.events());
            }
        }
    }

    @Benchmark
    public Order expertMove() {
        Turn turn = next();
        return Pilot.of(Skill.EXPERT, 1)
                .decide(turn.view(), List.of(turn.mover().id()));
    }

    /** Every ending of the fastest level trim, from finding them to the last one's danger. */
    @Benchmark
    @Measurement(iterations = 1, time = 3)
    public void dangerOverlay(Blackhole sink) {
        Turn turn = next();
        Navigator navigator = turn.view().navigator(turn.mover());
        Danger danger = new Danger(turn.view().battle(), turn.mover());
        navigator.envelope().speedsAndHeights().stream()
                .filter(SpeedAndHeight::isLevel)
                .max(Comparator.comparingInt(SpeedAndHeight::speed))
                .ifPresent(speedAndHeight ->
                        navigator.endings(speedAndHeight).forEach(ending -> sink.consume(danger.at(ending.flight()))));
    }

    /** All that the planner works out after a change of height: the reach, and the shot from each hex. */
    @Benchmark
    @Measurement(iterations = 1, time = 3)
    public void planningOverlay(Blackhole sink) {
        Turn turn = next();
        Planner planner = new Planner(turn.view(), turn.mover());
        planner.nudgeAltitude(-1);
        sink.consume(planner.reach());
        sink.consume(planner.firingPositions());
    }

    private Turn next() {
        return turns.get(asked++ % turns.size());
    }
}
