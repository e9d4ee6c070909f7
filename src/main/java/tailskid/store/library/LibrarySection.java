package tailskid.store.library;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import tailskid.store.json.Disk;
import tailskid.store.json.Document;
import tailskid.store.json.FileException;
import tailskid.store.json.Problem;
import tailskid.store.json.Spelling;

/** The library's files of one kind: the shipped ones, then the player's. They are read when first wanted. */
public final class LibrarySection<T> {
    private final FileKind<T> kind;
    private final Function<T, String> id;
    private final Function<Document, T> reader;
    private final Supplier<List<T>> shipped;
    private final List<Path> folders;
    private final Map<String, T> items = new LinkedHashMap<>();
    private final Map<Path, List<Problem>> broken = new LinkedHashMap<>();
    private final Map<String, Path> files = new LinkedHashMap<>();
    private boolean loaded;

    LibrarySection(FileKind<T> kind, Supplier<List<T>> shipped, List<Path> folders, Function<Document, T> reader) {
        this.kind = kind;
        this.id = requireNonNull(kind.folders()).id();
        this.shipped = shipped;
        this.folders = folders;
        this.reader = reader;
    }

    /** The files that the player's own items came from, by id. */
    public Map<String, Path> files() {
        load();
        return Collections.unmodifiableMap(files);
    }

    public List<T> all() {
        return List.copyOf(items().values());
    }

    List<Problem> problems() {
        // Most players have no files of most kinds, and then the shipped ones need not be read.
        if (folders.stream().noneMatch(Files::exists)) {
            return List.of();
        }
        load();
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
                "is neither a file nor " + kind.format().noun() + " in the library",
                Spelling.advice(wanted, items.keySet()));
    }

    /** The item with an id or, failing that, in the file at a path. */
    public T find(String idOrPath) {
        if (items().containsKey(idOrPath) || idOrPath.isBlank()) {
            return get(idOrPath);
        }
        Path file = Disk.path(idOrPath);
        boolean path = Files.exists(file) || file.getParent() != null || idOrPath.contains(".");
        return path ? reader.apply(Document.of(file)) : get(idOrPath);
    }

    private Map<String, T> items() {
        load();
        return items;
    }

    private synchronized void load() {
        if (!loaded) {
            shipped.get().forEach(item -> items.put(id.apply(item), item));
            folders.forEach(this::addAll);
            loaded = true;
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
