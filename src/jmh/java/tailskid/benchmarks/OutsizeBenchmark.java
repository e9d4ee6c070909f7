package tailskid.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.SideView;
import tailskid.engine.pilot.Danger;
import tailskid.engine.pilot.Hint;
import tailskid.session.plan.Planner;
import tailskid.session.plan.ShotFinder;
import tailskid.testing.Outsize;

/** The worst wait: two of the most extreme aircraft, in a new JVM with a small heap and nothing cached. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 3, jvmArgsAppend = "-Xmx256m")
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class OutsizeBenchmark {
    private final SideView view = Outsize.duelFrom("T20", "T28").view(Side.ALLIED);
    private final Aircraft mover = view.battle().aircraft("tom");

    /** The same search as the expert's move. */
    @Benchmark
    public Hint hint() {
        return Hint.of(view, mover.id());
    }

    @Benchmark
    public ShotFinder.Survey survey() {
        return new ShotFinder(view, mover).survey();
    }

    @Benchmark
    public void overlay(Blackhole sink) {
        Planner planner = new Planner(view, mover);
        Danger danger = new Danger(view.battle(), mover);
        sink.consume(planner.reach());
        sink.consume(planner.firingPositions());
        planner.endings().forEach(ending -> sink.consume(danger.at(ending.flight())));
    }
}
