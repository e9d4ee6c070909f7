package tailskid.engine.analysis;

import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjIntConsumer;
import tailskid.engine.game.Dice;

/** Plays one batch of games on a thread pool. Each game has a seed of its own, so threads cannot change the results. */
public final class BatchRunner {

    private final int games;
    private final long seed;
    private final AtomicLong started = new AtomicLong();
    private volatile boolean cancelled;

    /** Plays the nth game, counting from 0. */
    @FunctionalInterface
    public interface GameTask<T> {
        T play(int nth, long seed);
    }

    public BatchRunner(int games, long seed) {
        this.games = games;
        this.seed = seed;
    }

    /**
     * Plays the batch and waits for it, unless the caller is interrupted, which cancels it. A failure in either
     * callback stops the batch and is thrown from here.
     *
     * @param finished is given each game and its number: from any thread and in any order, but one game at a time
     */
    public <T> void run(int threads, GameTask<T> task, ObjIntConsumer<T> finished) {
        int workers = Math.max(1, Math.min(threads, games));
        ExecutorService pool = Executors.newFixedThreadPool(workers);
        try {
            Callable<Object> worker = Executors.callable(() -> work(task, finished));
            for (Future<Object> done : pool.invokeAll(Collections.nCopies(workers, worker))) {
                done.get();
            }
        } catch (InterruptedException e) {
            cancel();
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } finally {
            pool.shutdown();
        }
    }

    /** Lets the games under way finish, and starts no more. Any thread may call it. */
    public void cancel() {
        cancelled = true;
    }

    private <T> void work(GameTask<T> task, ObjIntConsumer<T> finished) {
        try {
            for (long next = started.getAndIncrement(); next < games && !cancelled; next = started.getAndIncrement()) {
                int nth = (int) next;
                T game = task.play(nth, Dice.stream(seed, nth));
                synchronized (this) {
                    finished.accept(game, nth);
                }
            }
        } catch (RuntimeException | Error e) {
            cancel();
            throw e;
        }
    }
}
