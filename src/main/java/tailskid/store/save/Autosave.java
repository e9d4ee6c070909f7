package tailskid.store.save;

import java.time.Instant;
import tailskid.engine.game.SavedGame;

/** An unfinished game, as it was last written. */
public record Autosave(String id, Instant time, SavedGame game) {}
