package tailskid.ui.shell;

import tailskid.engine.game.SavedGame;
import tailskid.session.Table;
import tailskid.ui.battle.BattleContext;

/** A kind of game that leads on in its own way. It is told from the game itself, so that a saved one keeps its kind. */
public interface GameKind {

    boolean includes(SavedGame game);

    /** Called once as a game of this kind comes to the battle screen. */
    BattleContext battleContext(Table table);

    Screen result(Table table);
}
