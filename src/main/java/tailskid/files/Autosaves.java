package tailskid.files;

import java.nio.file.Path;
import java.time.Instant;
import tailskid.game.SavedGame;

/** The autosaves of single games. */
public final class Autosaves extends AutosaveFolder<SavedGame, Autosave> {
    public Autosaves(UserFolder user) {
        super(user.autosaves());
    }

    @Override
    String text(SavedGame game) {
        return SaveFile.text(game);
    }

    @Override
    Autosave read(String id, Instant time, Path file) {
        return new Autosave(id, time, SaveFile.read(file));
    }
}
