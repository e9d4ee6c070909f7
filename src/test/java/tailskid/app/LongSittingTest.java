package tailskid.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Phaser;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tailskid.common.Background;
import tailskid.engine.aircraft.Side;
import tailskid.session.Table;
import tailskid.store.library.Library;
import tailskid.ui.battle.BattleTestBase;

/** What a window keeps of games that it has left behind. */
class LongSittingTest extends BattleTestBase {
    /** The toolkit lets go of a removed node only after a frame or two. */
    private static final int COLLECTIONS = 20;

    private static final int GAMES = 5;

    /** The threads that the product's own pool has run work on. */
    private final Set<Thread> workers = ConcurrentHashMap.newKeySet();

    private final Phaser jobs = new Phaser(1);

    @Override
    protected Background background() {
        Background real = Background.on(Platform::runLater);
        Executor counted = job -> {
            jobs.register();
            real.workers().execute(() -> {
                workers.add(Thread.currentThread());
                try {
                    job.run();
                } finally {
                    jobs.arriveAndDeregister();
                }
            });
        };
        return new Background(counted, real.home(), real.inASecond());
    }

    @Test
    void finishedGamesLeaveNoScreenTableOrThread() {
        List<WeakReference<Object>> left = new ArrayList<>(playOne());
        long threads = otherThreads();
        for (int game = 1; game < GAMES; game++) {
            left.addAll(playOne());
        }
        playOne();

        for (int i = 0; i < COLLECTIONS && left.stream().anyMatch(it -> it.get() != null); i++) {
            System.gc();
            interact(() -> stage.getScene().snapshot(null));
        }
        assertThat(left).allMatch(it -> it.get() == null);
        assertThat(otherThreads()).isLessThanOrEqualTo(threads);
        assertThat(workers)
                .as("fewer threads than games")
                .isNotEmpty()
                .hasSizeLessThan(GAMES)
                .allMatch(Thread::isDaemon);
    }

    private List<WeakReference<Object>> playOne() {
        beginBetweenTwo(Library.stock().setup("richthofen-vs-hawker"));
        jobs.arriveAndAwaitAdvance();
        play(KeyCode.SPACE);
        jobs.arriveAndAwaitAdvance();
        Table table = table();
        Object battle = onUiThread(() -> stage.getScene().lookup(".board-view"));
        concede(Side.GERMAN);
        pick("#see-result");
        return List.of(new WeakReference<>(table), new WeakReference<>(battle));
    }

    /** Leaves out the pools of the JDK and of the test robot, which grow and shrink by themselves. */
    private long otherThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !workers.contains(thread))
                .filter(thread -> !thread.getName().matches("ForkJoinPool.*|testfx.*|Cleaner.*"))
                .count();
    }
}
