package tailskid.testing;

import java.util.ArrayDeque;
import java.util.Queue;
import tailskid.common.Background;

/** Background work and time that pass only when a test says so, all on the test's own thread. */
public final class ManualBackground {
    private final Queue<Runnable> work = new ArrayDeque<>();
    private final Queue<Runnable> deliveries = new ArrayDeque<>();
    private final Queue<Runnable> timers = new ArrayDeque<>();

    public Background background() {
        return new Background(work::add, deliveries::add, timers::add);
    }

    /** Finishes the work that is waiting, and leaves its results on their way. */
    public void finishWork() {
        runWaiting(work);
    }

    /** Runs until nothing is left to do but wait for time to pass. */
    public void settle() {
        while (!work.isEmpty() || !deliveries.isEmpty()) {
            runWaiting(work);
            runWaiting(deliveries);
        }
    }

    public void passSeconds(int seconds) {
        for (int i = 0; i < seconds; i++) {
            runWaiting(timers);
            settle();
        }
    }

    private static void runWaiting(Queue<Runnable> tasks) {
        for (int waiting = tasks.size(); waiting > 0; waiting--) {
            tasks.remove().run();
        }
    }
}
