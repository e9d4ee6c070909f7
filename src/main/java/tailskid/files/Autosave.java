package tailskid.files;

import java.time.Instant;
import tailskid.game.SavedGame;

/** An unfinished game, as it was last written. */
public record Autosave(String id, Instant time, SavedGame game) {}
