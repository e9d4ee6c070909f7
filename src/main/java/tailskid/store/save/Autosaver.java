package tailskid.store.save;

import java.util.function.Consumer;
import tailskid.store.json.FileException;

/** Keeps one game's autosave up to date, and removes it when the game ends. */
public final class Autosaver<G> {
    private final AutosaveFolder<G, ?> folder;
    private final String id;
    private final Consumer<FileException> onFailure;
    private boolean failing;

    /** @param onFailure called for the first failure in a run of them; the game goes on regardless */
    public Autosaver(AutosaveFolder<G, ?> folder, String id, Consumer<FileException> onFailure) {
        this.folder = folder;
        this.id = id;
        this.onFailure = onFailure;
    }

    /** Writes the game, or removes it if it is unwanted: over, or otherwise not worth continuing. */
    public void keep(G game, boolean unwanted) {
        try {
            if (unwanted) {
                folder.delete(id);
            } else {
                folder.write(id, game);
            }
            failing = false;
        } catch (FileException failure) {
            if (!failing) {
                onFailure.accept(failure);
            }
            failing = true;
        }
    }
}
