package tailskid.session;

import tailskid.engine.game.SavedGame;

/** How far a saved game has got. */
public final class GameProgress {

    private GameProgress() {}

    /** "Turn 8 · Alex to move". */
    public static String of(SavedGame game) {
        Table table = new Table(game);
        String turn = "Turn " + table.battle().turn();
        return table.prompts().stream()
                .findFirst()
                .map(prompt -> turn + " · " + prompt.seat().name() + " to "
                        + prompt.decision().verb())
                .orElse(turn);
    }
}
