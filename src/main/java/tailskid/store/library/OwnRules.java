package tailskid.store.library;

import java.nio.file.Path;
import java.util.Optional;
import tailskid.engine.rules.RuleTables;
import tailskid.feature.workshop.OwnAircraft;
import tailskid.store.json.Disk;
import tailskid.store.json.Document;
import tailskid.store.json.FileException;

/** A player's own house rules. */
public record OwnRules(UserFolder user) {
    /** Whether the player has other rules with this id, which storing these would replace. */
    public boolean clashesWith(RuleTables tables) {
        return Library.at(user.home()).tables().stream()
                        .anyMatch(it -> it.id().equals(tables.id()) && !it.equals(tables))
                && ownFile(tables).isPresent();
    }

    /** Copies a file of rules into the library as it was written, comments and all. */
    public RuleTables store(Path file) {
        byte[] bytes = Disk.read(file);
        RuleTables tables = FileKind.RULES.read(new Document(file.toString(), bytes), Library.stock());
        if (Library.stock().tables().stream().anyMatch(it -> it.id().equals(tables.id()))) {
            throw new FileException(
                    file, "has the id of rules that come with the game", "Give it an \"id\" of its own.");
        }
        Disk.write(ownFile(tables).orElseGet(() -> OwnAircraft.freeFile(user.rules(), tables.id())), bytes, null);
        return tables;
    }

    private Optional<Path> ownFile(RuleTables tables) {
        return Optional.ofNullable(Library.at(user.home()).ownRuleFiles().get(tables.id()));
    }
}
