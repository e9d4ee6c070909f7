package tailskid.store.library;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import tailskid.store.json.Disk;

/** Where a player's own files live. Folders are made when something is first written to them. */
public record UserFolder(Path home) {
    /** {@code TAILSKID_HOME} if that is set, and otherwise the platform's data folder. */
    public static UserFolder standard() {
        String chosen = System.getenv("TAILSKID_HOME");
        boolean unset = chosen == null || chosen.isBlank();
        return new UserFolder(Disk.path(unset ? ProjectDirectories.from("", "", "Tailskid").dataDir : chosen));
    }

    public Path aircraft() {
        return home.resolve("aircraft");
    }

    public Path scenarios() {
        return home.resolve("scenarios");
    }

    Path maps() {
        return home.resolve("maps");
    }

    public Path rules() {
        return home.resolve("rules");
    }

    public Path saves() {
        return home.resolve("saves");
    }

    public Path autosaves() {
        return home.resolve("autosaves");
    }
}
