package tailskid.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import tailskid.game.SavedGame;

/** One file for each unfinished game. */
public final class Autosaves {
    private final Path folder;

    public Autosaves(UserFolder user) {
        folder = user.autosaves();
    }

    public String newId() {
        return UUID.randomUUID().toString();
    }

    public void write(String id, SavedGame game) {
        SaveFile.write(folder.resolve(id + ".json"), game);
    }

    public void delete(String id) {
        try {
            Files.deleteIfExists(folder.resolve(id + ".json"));
        } catch (IOException e) {
            throw new FileException(folder, "cannot be changed", "Check its permissions.");
        }
    }

    /** Newest first. */
    public List<Autosave> list() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        List<Autosave> all = new ArrayList<>();
        try (var files = Files.newDirectoryStream(folder, "*.json")) {
            for (Path file : files) {
                String id = file.getFileName().toString().replace(".json", "");
                all.add(new Autosave(id, Files.getLastModifiedTime(file).toInstant(), SaveFile.read(file)));
            }
        } catch (IOException e) {
            throw new FileException(folder, "cannot be read", "Check its permissions.");
        }
        all.sort(Comparator.comparing(Autosave::time).reversed());
        return all;
    }
}
