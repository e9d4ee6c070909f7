package tailskid.cli;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tailskid.store.json.Disk;
import tailskid.store.json.FileException;

/** Where a batch puts its saves, if anywhere. A save that fails stops the saving, but not the games. */
final class SaveFolder {
    private final @Nullable Path folder;
    private @Nullable FileException failure;

    /** Refuses a folder that cannot be written to, before any game is played. */
    SaveFolder(@Nullable Path folder) {
        this.folder = folder;
        if (folder != null) {
            Disk.checkFolder(folder);
        }
    }

    void write(String name, Consumer<Path> writer) {
        if (folder != null && failure == null) {
            try {
                writer.accept(folder.resolve(name + ".json"));
            } catch (FileException e) {
                failure = e;
            }
        }
    }

    /** Throws the failure, if there was one. Call it once the results have been printed. */
    void finish() {
        if (failure != null) {
            throw failure;
        }
    }
}
