package tailskid.store.save;

import java.nio.file.Path;
import java.time.Instant;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.SavedGame;
import tailskid.store.library.UserFolder;

/** The autosaves of single games. */
public final class Autosaves extends AutosaveFolder<SavedGame, Autosave> {
    public Autosaves(UserFolder user) {
        super(user.autosaves());
    }

    /** Whether a game, or a copy of it, can still be continued. */
    public boolean holdsACopyOf(GameRecord record) {
        return mentioning(Long.toString(record.seed())).stream()
                .anyMatch(other -> other.game().record().beganLike(record));
    }

    @Override
    protected String text(SavedGame game) {
        return SaveFile.text(game);
    }

    @Override
    protected Autosave read(String id, Instant time, Path file) {
        return new Autosave(id, time, SaveFile.read(file));
    }
}
