package tailskid.feature.quick;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import tailskid.engine.game.SavedGame;
import tailskid.store.library.UserFolder;
import tailskid.store.save.SaveFile;

/** The last quick dogfight's settings, stored as a saved game before its first order. */
public final class LastDogfight {

    private final Path file;

    public LastDogfight(UserFolder user) {
        file = user.home().resolve("last-dogfight.json");
    }

    public Optional<SavedGame> read() {
        return Files.exists(file) ? Optional.of(SaveFile.read(file)) : Optional.empty();
    }

    public void write(SavedGame opening) {
        SaveFile.write(file, opening);
    }
}
