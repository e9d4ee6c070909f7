package tailskid.session;

import tailskid.engine.game.Decision;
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
                .map(prompt -> turn + " · " + prompt.seat().name() + " to " + verb(prompt.decision()))
                .orElse(turn);
    }

    private static String verb(Decision decision) {
        if (decision instanceof Decision.Fly) {
            return "move";
        }
        return decision instanceof Decision.Fire ? "fire" : "set up";
    }
}
