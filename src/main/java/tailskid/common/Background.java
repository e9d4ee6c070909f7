package tailskid.common;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Does slow work on other threads, and hands each result back to the one thread that owns the caller.
 *
 * @param home runs tasks one at a time, in order; in the window it is the JavaFX thread
 * @param inASecond runs a task on any thread, a second from now
 */
public record Background(Executor workers, Executor home, Executor inASecond) {
    /** Work that has been asked for. It belongs to the home thread. */
    @FunctionalInterface
    public interface Job {
        Job NONE = () -> {};

        /** Interrupts the work, and drops its result even if that is already on its way. */
        void cancel();
    }

    /** With a thread for each job, so that a long search never holds up a short one. None outlives the program. */
    public static Background on(Executor home) {
        Executor workers = Executors.newCachedThreadPool(job -> {
            Thread thread = new Thread(job, "background");
            thread.setDaemon(true);
            return thread;
        });
        return new Background(workers, home, CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run));
    }

    /** A failure of the work is thrown on the home thread, where the program reports faults. */
    public <T> Job run(Supplier<T> work, Consumer<T> use) {
        return run(work, use, () -> {});
    }

    /** Also runs {@code giveUp} at home just before a failure is thrown there, to stop whatever waits for the result */
    public <T> Job run(Supplier<T> work, Consumer<T> use, Runnable giveUp) {
        AtomicBoolean wanted = new AtomicBoolean(true);
        FutureTask<T> task = new FutureTask<>(work::get) {
            @Override
            protected void set(T result) {
                super.set(result);
                deliver(wanted, () -> use.accept(result));
            }

            @Override
            protected void setException(Throwable failure) {
                super.setException(failure);
                deliver(wanted, () -> {
                    giveUp.run();
                    rethrow(failure);
                });
            }
        };
        workers.execute(task);
        return () -> {
            wanted.set(false);
            task.cancel(true);
        };
    }

    /** The same for work with no result. */
    public Job run(Runnable work) {
        return run(
                () -> {
                    work.run();
                    return work;
                },
                done -> {});
    }

    public Job afterASecond(Runnable action) {
        AtomicBoolean wanted = new AtomicBoolean(true);
        inASecond.execute(() -> deliver(wanted, action));
        return () -> wanted.set(false);
    }

    private void deliver(AtomicBoolean wanted, Runnable action) {
        home.execute(() -> {
            if (wanted.get()) {
                action.run();
            }
        });
    }

    private static void rethrow(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        throw failure instanceof RuntimeException fault ? fault : new CompletionException(failure);
    }
}
