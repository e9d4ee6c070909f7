package tailskid.ui.shell;

import java.util.List;
import java.util.function.BiConsumer;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;

/**
 * Where a scenario is played from. Its briefing leads back there, and a rematch is played from there too.
 *
 * @param name as it reads after an arrow, such as "Home"
 * @param starter begins a game, with fresh dice
 */
public record Venue(String name, Runnable back, BiConsumer<Setup, List<Seat>> starter) {

    public static Venue home(Shell shell) {
        return new Venue("Home", shell::showHome, shell::begin);
    }
}
