package tailskid.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class BackgroundTest {
    private final BlockingQueue<Runnable> home = new LinkedBlockingQueue<>();
    private final Background background = Background.on(home::add);

    @Test
    void workRunsElsewhereAndItsResultComesHome() throws InterruptedException {
        List<Thread> threads = new ArrayList<>();

        background.run(Thread::currentThread, threads::add);
        home.take().run();

        assertThat(threads).singleElement().isNotSameAs(Thread.currentThread()).matches(Thread::isDaemon);
    }

    @Test
    void evenAnErrorIsThrownAtHome() throws InterruptedException {
        Error error = new OutOfMemoryError("the test says so");

        List<String> told = new ArrayList<>();

        background.<String>run(
                () -> {
                    throw error;
                },
                told::add,
                () -> told.add("gave up"));

        assertThatThrownBy(home.take()::run).isSameAs(error);
        assertThat(told).containsExactly("gave up");
    }

    @Test
    void aCancelledResultIsDroppedThoughItIsAlreadyOnItsWay() throws InterruptedException {
        List<String> results = new ArrayList<>();
        Background.Job job = background.run(() -> "late", results::add);
        Runnable delivery = home.take();

        job.cancel();
        delivery.run();

        assertThat(results).isEmpty();
    }
}
