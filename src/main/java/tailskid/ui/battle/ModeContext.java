package tailskid.ui.battle;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import tailskid.common.Ruling;
import tailskid.engine.game.Order;
import tailskid.engine.log.Transition;
import tailskid.session.Table;
import tailskid.ui.board.BoardView;

/** The parts of the battle screen that a mode works with, and the way it hands in its order. */
record ModeContext(
        Table table,
        MapArea map,
        OrderBar orders,
        Instruments instruments,
        Executor background,
        Consumer<Ruling<List<Transition>>> onOrder) {

    BoardView board() {
        return map.board();
    }

    void give(Order order) {
        onOrder.accept(table.give(order));
    }

    /** Says why a change was refused; or, if it was made, redraws. */
    void report(Ruling<?> ruling, Runnable redraw) {
        ruling.refusal().ifPresentOrElse(map::refuse, () -> {
            map.dismissRefusal();
            redraw.run();
        });
    }

    /** Does slow work in the background, and uses its result on the UI thread. A failure surfaces there too. */
    <T> void inBackground(Supplier<T> work, Consumer<T> use) {
        background.execute(() -> {
            try {
                T result = work.get();
                Platform.runLater(() -> use.accept(result));
            } catch (RuntimeException failure) {
                Platform.runLater(() -> {
                    throw failure;
                });
            }
        });
    }
}
