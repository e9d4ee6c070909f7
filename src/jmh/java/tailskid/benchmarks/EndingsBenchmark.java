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
import tailskid.engine.rules.Ending;
import tailskid.engine.rules.Envelope;
import tailskid.engine.rules.Navigator;
import tailskid.engine.rules.Sky;
import tailskid.engine.rules.SpeedAndHeight;
import tailskid.testing.Pad;
import tailskid.testing.PathWalker;
import tailskid.testing.Stock;

/** Listing every ending of a move in open sky, against the plain path walker that the tests use as their oracle. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 3, time = 1)
public class EndingsBenchmark {
    private final Aircraft camel = Pad.of("sopwith-camel", "T24 NE 1500m speed 10");
    private final Aircraft spad = Pad.of("spad-13", "T24 NE 1500m speed 10");

    @Benchmark
    public int camel() {
        return readEveryEnding(camel);
    }

    @Benchmark
    public int spad() {
        return readEveryEnding(spad);
    }

    /** Once, and without the overdives, which would take minutes; so it has less to do than {@link #spad}. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public void spadByPathWalker(Blackhole sink) {
        for (SpeedAndHeight speedAndHeight : new Envelope(spad, Stock.RULES).speedsAndHeights()) {
            if (!speedAndHeight.overdive()) {
                sink.consume(PathWalker.walks(spad.position(), spad.type().maneuver(), speedAndHeight));
            }
        }
    }

    private static int readEveryEnding(Aircraft aircraft) {
        Navigator navigator = new Navigator(aircraft, Sky.alone(Stock.RULES, Stock.BOARD, aircraft));
        int checksum = 0;
        for (SpeedAndHeight speedAndHeight : navigator.envelope().speedsAndHeights()) {
            for (Ending ending : navigator.endings(speedAndHeight)) {
                checksum +=
                        ending.hex().q() + ending.hex().r() + ending.facing().hexsides();
            }
        }
        return checksum;
    }
}
