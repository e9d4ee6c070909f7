package tailskid.app;

import java.nio.file.Path;
import tailskid.engine.game.Setup;
import tailskid.engine.rules.RuleTables;
import tailskid.store.json.Document;
import tailskid.store.json.FileException;
import tailskid.store.library.FileKind;
import tailskid.store.library.Library;

/** What a file that is handed to the game, with no word of its kind, turns out to be. */
public sealed interface DroppedFile {
    /** A saved game or a saved campaign. */
    record OfSave() implements DroppedFile {}

    record OfScenario(Setup setup) implements DroppedFile {}

    /** An aircraft or a design, for the workshop to import. */
    record OfAircraft() implements DroppedFile {}

    /** House rules, which are in the library only once they are stored. */
    record OfRules(RuleTables tables) implements DroppedFile {}

    /** Sorts a file by its kind, and refuses any that can be neither opened nor imported. */
    static DroppedFile of(Path file, Library library) {
        Document document = Document.of(file);
        FileKind<?> kind = FileKind.named(document);
        if (kind.equals(FileKind.SAVE) || kind.equals(FileKind.CAMPAIGN_SAVE)) {
            return new OfSave();
        }
        if (kind.equals(FileKind.SCENARIO)) {
            return new OfScenario(FileKind.SCENARIO.read(document, library));
        }
        if (kind.equals(FileKind.AIRCRAFT) || kind.equals(FileKind.DESIGN)) {
            return new OfAircraft();
        }
        if (kind.equals(FileKind.RULES)) {
            return new OfRules(FileKind.RULES.read(document, library));
        }
        throw new FileException(
                file, "is " + kind.noun(), "Drop a saved game, a scenario, an aircraft, a design or house rules.");
    }
}
