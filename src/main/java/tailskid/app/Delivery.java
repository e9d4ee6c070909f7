package tailskid.app;

import java.nio.file.Path;
import tailskid.engine.game.Setup;
import tailskid.engine.rules.RuleTables;
import tailskid.store.json.Document;
import tailskid.store.json.FileException;
import tailskid.store.library.Kind;
import tailskid.store.library.Library;

/** What a file that is handed to the game, with no word of its kind, turns out to be. */
public sealed interface Delivery {
    /** A saved game or a saved campaign. */
    record OfSave() implements Delivery {}

    record OfScenario(Setup setup) implements Delivery {}

    /** An aircraft or a design, for the workshop to import. */
    record OfAircraft() implements Delivery {}

    /** House rules, which are in the library only once they are stored. */
    record OfRules(RuleTables tables) implements Delivery {}

    /** Sorts a file by its kind, and refuses any that can be neither opened nor imported. */
    static Delivery of(Path file, Library library) {
        Document document = Document.of(file);
        Kind<?> kind = Kind.named(document);
        if (kind.equals(Kind.SAVE) || kind.equals(Kind.CAMPAIGN_SAVE)) {
            return new OfSave();
        }
        if (kind.equals(Kind.SCENARIO)) {
            return new OfScenario(Kind.SCENARIO.read(document, library));
        }
        if (kind.equals(Kind.AIRCRAFT) || kind.equals(Kind.DESIGN)) {
            return new OfAircraft();
        }
        if (kind.equals(Kind.RULES)) {
            return new OfRules(Kind.RULES.read(document, library));
        }
        throw new FileException(
                file, "is " + kind.noun(), "Drop a saved game, a scenario, an aircraft, a design or house rules.");
    }
}
