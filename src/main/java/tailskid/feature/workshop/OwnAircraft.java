package tailskid.feature.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tailskid.engine.aircraft.AircraftType;
import tailskid.store.json.Disk;
import tailskid.store.json.Document;
import tailskid.store.library.AircraftFile;
import tailskid.store.library.FileKind;
import tailskid.store.library.Library;
import tailskid.store.library.UserFolder;

/**
 * A player's own aircraft: designs, and pads set by hand. Each call sees the folder as it is then. Nothing is written
 * that could not be read back; a {@code FileException} says why.
 */
public record OwnAircraft(UserFolder user) {
    private static final int LONGEST_ID_STEM = 48;
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)[0-9]");

    /** What to do if the id is in the library already. A stock type is never replaced. */
    public enum OnClash {
        REPORT,
        REPLACE,
        KEEP_BOTH
    }

    /** How a save or an import ended. Nothing is written after a clash. */
    public enum Outcome {
        SAVED,
        CLASHES_WITH_OWN,
        CLASHES_WITH_STOCK
    }

    /** The aircraft is the one that was saved, under the id it was given, or else the one that is in the way. */
    public record Receipt(Outcome outcome, AircraftType aircraft) {}

    /** The player's own types of both kinds. */
    public List<AircraftType> aircraft() {
        Library library = library();
        return library.ownAircraftFiles().keySet().stream()
                .map(library::aircraft)
                .toList();
    }

    /** The design behind one of the player's types, unless it is only a pad. */
    public Optional<Design> design(String id) {
        Library library = library();
        return Optional.ofNullable(library.ownAircraftFiles().get(id))
                .map(Document::of)
                .filter(FileKind.DESIGN::fits)
                .map(document -> FileKind.DESIGN.read(document, library));
    }

    /** An id made from any name, which no aircraft in the library has. */
    public String freeId(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", "-");
        String cut =
                plain.substring(0, Math.min(plain.length(), LONGEST_ID_STEM)).replaceAll("^-|-$", "");
        Set<String> taken = library().aircraft().stream().map(AircraftType::id).collect(Collectors.toSet());
        return numbered(cut.isEmpty() ? "design" : cut)
                .filter(id -> !taken.contains(id))
                .findFirst()
                .orElseThrow();
    }

    public Receipt save(Design design, OnClash onClash) {
        return store(document(design.name(), DesignFile.text(design)), onClash);
    }

    /** Saves a pad, marked as hand-set. */
    public Receipt save(AircraftType pad, OnClash onClash) {
        return store(document(pad.name(), AircraftFile.text(pad.asHandSet())), onClash);
    }

    /** Copies a design file or an aircraft file into the library. */
    public Receipt importFile(Path file, OnClash onClash) {
        return store(Document.of(file), onClash);
    }

    /** Removes one of the player's types. Saved games carry their own copy of it. */
    public void delete(String id) {
        Optional.ofNullable(library().ownAircraftFiles().get(id)).ifPresent(Disk::delete);
    }

    public static void export(Design design, Path file) {
        export(design.name(), DesignFile.text(design), file);
    }

    /** Exports a pad, marked as hand-set. */
    public static void export(AircraftType pad, Path file) {
        export(pad.name(), AircraftFile.text(pad.asHandSet()), file);
    }

    /** Exports any type in the library: as its design if the player made it so, and otherwise as an aircraft file. */
    public void export(String id, Path file) {
        design(id)
                .ifPresentOrElse(
                        design -> export(design, file),
                        () -> AircraftFile.write(file, library().aircraft(id)));
    }

    private static void export(String name, String text, Path file) {
        Library.stock().readAircraft(document(name, text));
        Disk.write(file, text);
    }

    private Receipt store(Document document, OnClash onClash) {
        Library library = library();
        if (FileKind.DESIGN.fits(document)) {
            Design design = FileKind.DESIGN.read(document, library);
            return store(
                    DesignFile.build(design),
                    user.designs(),
                    id -> DesignFile.text(design.named(id, design.name())),
                    onClash);
        }
        AircraftType pad = FileKind.AIRCRAFT.read(document, library);
        return store(pad, user.aircraft(), id -> AircraftFile.text(pad.withId(id)), onClash);
    }

    private Receipt store(AircraftType type, Path folder, UnaryOperator<String> textUnderId, OnClash onClash) {
        Library library = library();
        boolean taken = library.aircraft().stream().anyMatch(other -> other.id().equals(type.id()));
        if (!taken || onClash == OnClash.KEEP_BOTH) {
            String id = taken ? freeId(type.id()) : type.id();
            Disk.write(freeFile(folder, id), textUnderId.apply(id));
            return new Receipt(Outcome.SAVED, type.withId(id));
        }
        Path old = library.ownAircraftFiles().get(type.id());
        if (old == null || onClash == OnClash.REPORT) {
            return new Receipt(
                    old == null ? Outcome.CLASHES_WITH_STOCK : Outcome.CLASHES_WITH_OWN, library.aircraft(type.id()));
        }
        Path file = folder.equals(old.getParent()) ? old : freeFile(folder, type.id());
        Disk.write(file, textUnderId.apply(type.id()));
        if (!file.equals(old)) {
            Disk.delete(old);
        }
        return new Receipt(Outcome.SAVED, type);
    }

    /** A file of the obvious name may hold another aircraft, or a broken one that its owner means to mend. */
    public static Path freeFile(Path folder, String id) {
        return numbered(id)
                .filter(name -> !WINDOWS_DEVICE.matcher(name).matches())
                .map(name -> folder.resolve(name + ".json"))
                .filter(file -> !Files.exists(file, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<String> numbered(String stem) {
        return Stream.iterate(1, n -> n + 1).map(n -> n == 1 ? stem : stem + "-" + n);
    }

    private static Document document(String name, String text) {
        return new Document(name, text.getBytes(UTF_8));
    }

    private Library library() {
        return Library.at(user.home());
    }
}
