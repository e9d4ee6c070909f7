package tailskid.engine.analysis;

import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import tailskid.engine.game.Dice;
import tailskid.engine.game.SavedGame;

/** A batch of games. Each has a seed of its own, so the tally is the same for any number of threads. */
public final class Simulation {
    private final Series series;
    private final int games;
    private final long seed;
    private final AtomicLong started = new AtomicLong();
    private volatile boolean cancelled;
    private Tally tally = Tally.EMPTY;

    /** Told of each game as it ends: from any thread and in any order, but of one game at a time. */
    @FunctionalInterface
    public interface Watcher {
        Watcher NOBODY = (nth, game, soFar) -> {};

        /** The nth game, counting from 0, is over. It is not kept, so memory stays flat. */
        void finished(int nth, SavedGame game, Tally soFar);
    }

    public Simulation(Series series, int games, long seed) {
        this.series = series;
        this.games = games;
        this.seed = seed;
    }

    /**
     * Plays the batch and waits for it. If it is cancelled or the caller is interrupted, the tally is of the games
     * finished. Whatever the watcher throws stops the batch and is thrown from here.
     */
    public Tally run(int threads, Watcher watcher) {
        int workers = Math.max(1, Math.min(threads, games));
        ExecutorService pool = Executors.newFixedThreadPool(workers);
        try {
            Callable<Object> worker = Executors.callable(() -> work(watcher));
            for (Future<Object> done : pool.invokeAll(Collections.nCopies(workers, worker))) {
                done.get();
            }
        } catch (InterruptedException e) {
            cancel();
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } finally {
            pool.shutdown();
        }
        return tally();
    }

    /** Lets the games under way finish, and starts no more. Any thread may call it. */
    public void cancel() {
        cancelled = true;
    }

    private void work(Watcher watcher) {
        try {
            for (long next = started.getAndIncrement(); next < games && !cancelled; next = started.getAndIncrement()) {
                int nth = (int) next;
                count(nth, series.game(nth, Dice.stream(seed, nth)).play(), watcher);
            }
        } catch (RuntimeException e) {
            cancel();
            throw e;
        }
    }

    private synchronized void count(int nth, Playout.Finished game, Watcher watcher) {
        tally = tally.plus(game, series.firstSide(nth));
        watcher.finished(nth, game.save(), tally);
    }

    private synchronized Tally tally() {
        return tally;
    }
}
