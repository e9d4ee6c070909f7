package tailskid.benchmarks;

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
import tailskid.aircraft.Aircraft;
import tailskid.rules.Envelope;
import tailskid.rules.Navigator;
import tailskid.rules.Sky;
import tailskid.rules.Trim;
import tailskid.testing.Pad;
import tailskid.testing.PathWalker;
import tailskid.testing.Stock;

/** Listing every ending of a move in open sky, against the plain path walker that the tests use as their oracle. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 1)
public class EndingsBenchmark {
    @Param({"sopwith-camel", "spad-13"})
    public String type;

    private Aircraft aircraft;
    private Sky sky;

    @Setup
    public void place() {
        aircraft = Pad.of(type, "T24 NE 1500m speed 10");
        sky = Sky.alone(Stock.RULES, Stock.BOARD, aircraft);
    }

    @Benchmark
    public void navigator(Blackhole sink) {
        Navigator navigator = new Navigator(aircraft, sky);
        navigator.envelope().trims().forEach(trim -> sink.consume(navigator.endings(trim)));
    }

    @Benchmark
    public void pathWalker(Blackhole sink) {
        for (Trim trim : new Envelope(aircraft, Stock.RULES).trims()) {
            sink.consume(PathWalker.walks(aircraft.position(), aircraft.type().maneuver(), trim));
        }
    }
}
