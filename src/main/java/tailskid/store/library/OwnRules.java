package tailskid.store.library;

import java.nio.file.Path;
import java.util.Optional;
import tailskid.engine.rules.RuleTables;
import tailskid.store.json.Disk;
import tailskid.store.json.Document;
import tailskid.store.json.FileException;

/** A player's own house rules. */
public record OwnRules(Library library) {
    /** The player's other rules with this id, which storing these would replace. */
    public Optional<RuleTables> inTheWayOf(RuleTables tables) {
        return ownFile(tables)
                .map(file -> library.reread().section(RulesFile.KIND).get(tables.id()))
                .filter(old -> !old.equals(tables));
    }

    /** Copies a file of rules into the library as it was written, comments and all. */
    public RuleTables store(Path file) {
        byte[] bytes = Disk.read(file);
        RuleTables tables = RulesFile.KIND.read(new Document(file.toString(), bytes), Library.stock());
        if (Library.stock().tables().stream().anyMatch(it -> it.id().equals(tables.id()))) {
            throw new FileException(
                    file, "has the id of rules that come with the game", "Give it an \"id\" of its own.");
        }
        Disk.write(ownFile(tables).orElseGet(() -> FreeIds.file(library.user().rules(), tables.id())), bytes, null);
        return tables;
    }

    private Optional<Path> ownFile(RuleTables tables) {
        return Optional.ofNullable(
                library.reread().section(RulesFile.KIND).files().get(tables.id()));
    }
}
