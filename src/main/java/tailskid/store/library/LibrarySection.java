package tailskid.store.library;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import tailskid.store.json.Disk;
import tailskid.store.json.Document;
import tailskid.store.json.FileException;
import tailskid.store.json.Problem;
import tailskid.store.json.ShippedData;
import tailskid.store.json.Spelling;

/** The library's files of one kind: those of a shelf below, then a folder's. They are read when first wanted. */
final class LibrarySection<T> {
    private final FileKind<T> kind;
    private final Function<T, String> id;
    private final Function<Document, T> reader;
    private final Consumer<LibrarySection<T>> stocking;
    private final Map<String, T> items = new LinkedHashMap<>();
    private final Map<Path, List<Problem>> broken = new LinkedHashMap<>();
    private final Map<String, Path> files = new LinkedHashMap<>();
    private boolean stocked;

    private LibrarySection(
            FileKind<T> kind,
            Function<T, String> id,
            Function<Document, T> reader,
            Consumer<LibrarySection<T>> stocking) {
        this.kind = kind;
        this.id = id;
        this.reader = reader;
        this.stocking = stocking;
    }

    static <T> LibrarySection<T> shipped(FileKind<T> kind, String folder, Function<T, String> id, Library library) {
        return shipped(kind, folder, id, library, document -> kind.read(document, library));
    }

    /** The same, with another way to read a file that is named by its path. */
    static <T> LibrarySection<T> shipped(
            FileKind<T> kind, String folder, Function<T, String> id, Library library, Function<Document, T> reader) {
        return new LibrarySection<>(kind, id, reader, section -> {
            for (String name : ShippedData.list(folder)) {
                T item = kind.readShipped(name, library);
                section.items.put(id.apply(item), item);
            }
        });
    }

    /** This shelf and a player's folder, for another library. */
    LibrarySection<T> plus(Path folder, Library owner) {
        return plus(List.of(folder), document -> kind.read(document, owner));
    }

    /** The same for several folders, whose files need not all be of this kind. */
    LibrarySection<T> plus(List<Path> folders, Function<Document, T> reading) {
        return new LibrarySection<>(kind, id, reading, section -> {
            section.items.putAll(items());
            folders.forEach(section::addAll);
        });
    }

    /** The files that the player's own items came from, by id. */
    Map<String, Path> files() {
        stock();
        return Collections.unmodifiableMap(files);
    }

    List<T> all() {
        return List.copyOf(items().values());
    }

    List<Problem> problems() {
        stock();
        return broken.values().stream().flatMap(List::stream).toList();
    }

    /** The item with an id, in any letter case. */
    T get(String wanted) {
        T item = items().get(wanted.strip().toLowerCase(Locale.ROOT));
        if (item != null) {
            return item;
        }
        broken.forEach((file, problems) -> {
            if (String.valueOf(file.getFileName()).equalsIgnoreCase(wanted + ".json")) {
                throw new FileException(problems);
            }
        });
        throw new FileException(
                wanted,
                "is neither a file nor " + kind.noun() + " in the library",
                Spelling.advice(wanted, items.keySet()));
    }

    /** The item with an id or, failing that, in the file at a path. */
    T find(String idOrPath) {
        if (items().containsKey(idOrPath) || idOrPath.isBlank()) {
            return get(idOrPath);
        }
        Path file = Disk.path(idOrPath);
        boolean path = Files.exists(file) || file.getParent() != null || idOrPath.contains(".");
        return path ? reader.apply(Document.of(file)) : get(idOrPath);
    }

    private Map<String, T> items() {
        stock();
        return items;
    }

    private synchronized void stock() {
        if (!stocked) {
            stocking.accept(this);
            stocked = true;
        }
    }

    private void addAll(Path folder) {
        attempt(folder, () -> Disk.list(folder, ".json").forEach(file -> attempt(file, () -> add(file))));
    }

    private void add(Path file) {
        Document document = Document.of(file);
        T item = reader.apply(document);
        if (items.putIfAbsent(id.apply(item), item) != null) {
            document.root()
                    .get("id")
                    .reject(
                            Spelling.quoted(id.apply(item)) + " is in the library already",
                            "Give this one another id.");
            throw document.refusal();
        }
        files.put(id.apply(item), file);
    }

    private void attempt(Path file, Runnable reading) {
        try {
            reading.run();
        } catch (FileException e) {
            broken.put(file, e.problems());
        }
    }
}
