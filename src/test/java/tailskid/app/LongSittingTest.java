package tailskid.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Order;
import tailskid.session.Table;
import tailskid.store.library.Library;
import tailskid.ui.battle.BattleTestBase;

/** What a window keeps of games that it has left behind. */
class LongSittingTest extends BattleTestBase {
    /** The toolkit lets go of a removed node only after a frame or two. */
    private static final int COLLECTIONS = 20;

    @Test
    void aFinishedGameLeavesNoScreenTableOrThread() {
        List<WeakReference<Object>> left = new ArrayList<>(playOne());
        long threads = threadsThatKeepRunning();
        left.addAll(playOne());
        playOne();

        for (int i = 0; i < COLLECTIONS && left.stream().anyMatch(it -> it.get() != null); i++) {
            System.gc();
            interact(() -> stage.getScene().snapshot(null));
        }
        assertThat(left).allMatch(it -> it.get() == null);
        assertThat(threadsThatKeepRunning()).isLessThanOrEqualTo(threads);
    }

    private List<WeakReference<Object>> playOne() {
        beginBetweenTwo(Library.stock().setup("richthofen-vs-hawker"));
        play(KeyCode.SPACE);
        Table table = table();
        Object battle = onUiThread(() -> stage.getScene().lookup(".board-view"));
        interact(() -> {
            table.give(new Order.Concede(Side.GERMAN));
            window.showResult(table);
        });
        return List.of(new WeakReference<>(table), new WeakReference<>(battle));
    }

    /** Leaves out the pools of the JDK and of the test robot, which grow and shrink by themselves. */
    private static long threadsThatKeepRunning() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !thread.getName().matches("ForkJoinPool.*|testfx.*|Cleaner.*"))
                .count();
    }
}
