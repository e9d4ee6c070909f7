package tailskid.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.analysis.Duel;
import tailskid.engine.analysis.Playout;
import tailskid.engine.game.Skill;
import tailskid.testing.Stock;

/** Whole duels of two Camels, against a veteran. Run it with {@code -t 2} for two cores. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.SECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 3)
@Measurement(iterations = 3, time = 3)
public class DuelBenchmark {
    @Param({"VETERAN", "EXPERT"})
    public Skill skill;

    private int played;

    @Benchmark
    public Playout.Finished duel() {
        AircraftType camel = Stock.type("sopwith-camel");
        Duel.Contestant veteran = new Duel.Contestant(camel, Skill.VETERAN);
        Duel duel = new Duel(new Duel.Contestant(camel, skill), veteran, Duel.USUAL_ALTITUDE, Stock.BOARD, Stock.RULES);
        played++;
        return duel.game(played, played).play();
    }
}
