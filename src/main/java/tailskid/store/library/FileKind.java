package tailskid.store.library;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Setup;
import tailskid.engine.map.Board;
import tailskid.engine.rules.RuleTables;
import tailskid.feature.campaign.Campaign;
import tailskid.feature.campaign.CampaignFile;
import tailskid.feature.campaign.CampaignSaveFile;
import tailskid.feature.campaign.CampaignSetup;
import tailskid.feature.quick.Scores;
import tailskid.feature.school.Lesson;
import tailskid.feature.school.LessonFile;
import tailskid.feature.school.Logbook;
import tailskid.feature.workshop.Design;
import tailskid.feature.workshop.DesignFile;
import tailskid.store.json.Document;
import tailskid.store.json.Field;
import tailskid.store.json.Json;
import tailskid.store.json.Normaliser;
import tailskid.store.json.SchemaCheck;
import tailskid.store.json.SchemaPart;
import tailskid.store.json.Spelling;
import tailskid.store.save.SaveFile;
import tailskid.store.settings.Settings;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A kind of file. A new kind needs a schema in {@code assets/schemas}, a reader, and a place in {@link #ALL}.
 *
 * @param format the newest layout that can be read, and the one that is written
 * @param reader checks what a schema cannot, and gives the value unless it has found a problem
 */
public record FileKind<T>(String name, String noun, int format, BiFunction<Field, Library, Optional<T>> reader) {
    public static final FileKind<AircraftType> AIRCRAFT =
            new FileKind<>("aircraft", "an aircraft", 1, (at, library) -> AircraftFile.read(at));
    public static final FileKind<Design> DESIGN =
            new FileKind<>("design", "a design", 1, (at, library) -> DesignFile.read(at));
    public static final FileKind<Setup> SCENARIO = new FileKind<>("scenario", "a scenario", 1, ScenarioFile::read);
    static final FileKind<Board> MAP = new FileKind<>("map", "a map", 1, (at, library) -> MapFile.read(at));
    public static final FileKind<RuleTables> RULES =
            new FileKind<>("rules", "a set of rules", 1, (at, library) -> RulesFile.read(at));
    public static final FileKind<SavedGame> SAVE =
            new FileKind<>("save", "a saved game", 1, (at, library) -> SaveFile.read(at));
    public static final FileKind<Scores> SCORES =
            new FileKind<>("scores", "a list of scores", 1, (at, library) -> at.as(Scores.class));
    public static final FileKind<CampaignSetup> CAMPAIGN =
            new FileKind<>("campaign", "a campaign", 1, CampaignFile::read);
    public static final FileKind<Campaign> CAMPAIGN_SAVE =
            new FileKind<>("campaign-save", "a saved campaign", 1, (at, library) -> CampaignSaveFile.read(at));

    public static final FileKind<Lesson> LESSON = new FileKind<>("lesson", "a lesson", 1, LessonFile::read);
    public static final FileKind<Settings> SETTINGS =
            new FileKind<>("settings", "a file of settings", 1, (at, library) -> at.as(Settings.class));
    public static final FileKind<Logbook> LOGBOOK =
            new FileKind<>("logbook", "a logbook", 1, (at, library) -> at.as(Logbook.class));

    public static final List<FileKind<?>> ALL = List.of(
            AIRCRAFT, DESIGN, SCENARIO, MAP, RULES, SAVE, SCORES, CAMPAIGN, CAMPAIGN_SAVE, LESSON, LOGBOOK, SETTINGS);

    private static final String FORMAT = "format";

    /** The kind that knows more of a document's keys than any other does. */
    public static Optional<FileKind<?>> of(Document document) {
        long most =
                ALL.stream().mapToLong(kind -> kind.keysKnownIn(document)).max().orElseThrow();
        List<FileKind<?>> best =
                ALL.stream().filter(kind -> kind.keysKnownIn(document) == most).toList();
        return best.size() == 1 ? Optional.of(best.get(0)) : Optional.empty();
    }

    /** The same, or an exception if the document is like no kind in particular. */
    public static FileKind<?> named(Document document) {
        return of(document).orElseThrow(() -> {
            String nouns = ALL.stream().map(FileKind::noun).collect(Collectors.joining(", "));
            document.root().reject("is none of these: " + nouns, "Start from a copy of a file that works.");
            return document.refusal();
        });
    }

    /** Whether a document is more like this kind than any other. */
    public boolean fits(Document document) {
        return of(document).filter(this::equals).isPresent();
    }

    /** The value in a document, or an exception with all its problems. */
    public T read(Document document, Library library) {
        refuseOtherKinds(document);
        normalise(document);
        SchemaCheck.check(document, schema());
        return value(document, library);
    }

    /** Shipped files are held to their schemas by a test, which spares every start the validator. */
    public T readShipped(String name, Library library) {
        Document document = Document.shipped(name);
        normalise(document);
        return value(document, library);
    }

    /** The text of a file for a value, with lines broken down to a depth. */
    public String text(Object value, int depth) {
        return Json.write(tree(value), depth);
    }

    /** A value with its format number. */
    ObjectNode tree(Object value) {
        return Json.MAPPER.createObjectNode().put(FORMAT, format).setAll(Json.MAPPER.<ObjectNode>valueToTree(value));
    }

    SchemaPart schema() {
        return SchemaPart.of(name + ".schema.json");
    }

    private void normalise(Document document) {
        Field version = document.root().get(FORMAT);
        Optional<JsonNode> given = document.tree()
                .propertyStream()
                .filter(entry -> Spelling.folded(entry.getKey()).equals(FORMAT)
                        && !entry.getValue().isNull())
                .map(entry -> Normaliser.tidy(entry.getValue(), schema().property(FORMAT), version))
                .findFirst();
        // Whatever else looks wrong in a newer file may be right.
        if (given.filter(it -> it.isNumber() && it.asDouble() >= format + 1).isPresent()) {
            version.reject(
                    "is " + given.get() + ", but this version of Tailskid reads format " + format,
                    "Get a newer Tailskid.");
            throw document.refusal();
        }
        Normaliser.tidy(document.tree(), schema(), document.root());
        if (given.isEmpty()) {
            version.reject("is missing", "Add \"format\": " + format + " at the top.");
        }
    }

    private T value(Document document, Library library) {
        for (String key : List.of(FORMAT, "$schema")) {
            document.tree().findParents(key).forEach(parent -> ((ObjectNode) parent).remove(key));
        }
        return reader.apply(document.root(), library)
                .filter(it -> document.root().isSound())
                .orElseThrow(document::refusal);
    }

    private void refuseOtherKinds(Document document) {
        Optional<FileKind<?>> other = of(document).filter(kind -> !kind.equals(this));
        if (other.isPresent()) {
            document.root()
                    .reject("is " + other.get().noun + ", not " + noun, "Choose a file that holds " + noun + ".");
            throw document.refusal();
        }
    }

    private long keysKnownIn(Document document) {
        Set<String> known = schema().keys().stream().map(Spelling::folded).collect(Collectors.toSet());
        return document.tree().propertyNames().stream()
                .map(Spelling::folded)
                .filter(known::contains)
                .count();
    }
}
