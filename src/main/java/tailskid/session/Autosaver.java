package tailskid.session;

import java.util.function.Consumer;
import tailskid.store.json.FileException;
import tailskid.store.save.Autosaves;

/** Keeps one game's autosave up to date, and removes it when the game ends. */
public final class Autosaver implements Consumer<Table> {

    private final Autosaves autosaves;
    private final String id;
    private final Consumer<FileException> onFailure;
    private boolean failing;

    /** @param onFailure told of the first failure in a run of them; the game goes on regardless */
    public Autosaver(Autosaves autosaves, String id, Consumer<FileException> onFailure) {
        this.autosaves = autosaves;
        this.id = id;
        this.onFailure = onFailure;
    }

    @Override
    public void accept(Table table) {
        try {
            if (table.battle().isOver()) {
                autosaves.delete(id);
            } else {
                autosaves.write(id, table.saved());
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
