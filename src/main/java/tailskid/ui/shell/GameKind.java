package tailskid.ui.shell;

import tailskid.engine.game.SavedGame;
import tailskid.session.Table;

/** A kind of game with its own handling during and after the battle. */
public interface GameKind {
    /** Whether a game is of this kind, which its {@linkplain SavedGame#origin origin} tells even after loading. */
    boolean includes(SavedGame game);

    /** Called once as a game of this kind comes to the battle screen. */
    BattleContext begin(Table table);

    Screen result(Table table);

    /** Whether an unfinished game is worth an autosave as it stands. */
    default boolean isWorthKeeping(SavedGame game) {
        return true;
    }
}
