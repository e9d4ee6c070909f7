package tailskid.files;

import java.nio.file.Path;
import tailskid.game.SavedGame;
import tools.jackson.core.JacksonException;

/** A saved game on disk. */
public final class SaveFile {
    private SaveFile() {}

    public static SavedGame read(Path file) {
        try {
            SavedGame saved = Json.MAPPER.readValue(file, SavedGame.class);
            saved.record().verified().refusal().ifPresent(reason -> {
                throw new FileException(file, reason, "Load an earlier save.");
            });
            return saved;
        } catch (JacksonException e) {
            throw new FileException(file, "cannot be read as a saved game", "Load an earlier save.");
        }
    }

    public static void write(Path file, SavedGame saved) {
        Disk.write(file, Json.write(saved));
    }
}
