package tailskid.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/** The library's files of one kind: those of a shelf below, then a folder's. They are read when first wanted. */
final class Shelf<T> {
    private final Kind<T> kind;
    private final Function<T, String> id;
    private final Library library;
    private final Consumer<Shelf<T>> stocking;
    private final Map<String, T> items = new LinkedHashMap<>();
    private final Map<Path, List<Problem>> broken = new LinkedHashMap<>();
    private boolean stocked;

    private Shelf(Kind<T> kind, Function<T, String> id, Library library, Consumer<Shelf<T>> stocking) {
        this.kind = kind;
        this.id = id;
        this.library = library;
        this.stocking = stocking;
    }

    static <T> Shelf<T> shipped(Kind<T> kind, String folder, Function<T, String> id, Library library) {
        return new Shelf<>(kind, id, library, shelf -> {
            for (String name : Shipped.list(folder)) {
                T item = kind.readShipped(name, library);
                shelf.items.put(id.apply(item), item);
            }
        });
    }

    /** This shelf and a player's folder, for another library. */
    Shelf<T> plus(Path folder, Library owner) {
        return new Shelf<>(kind, id, owner, shelf -> {
            shelf.items.putAll(items());
            shelf.attempt(
                    folder,
                    () -> Disk.list(folder, ".json").forEach(file -> shelf.attempt(file, () -> shelf.add(file))));
        });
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
        return path ? kind.read(Document.of(file), library) : get(idOrPath);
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

    private void add(Path file) {
        Document document = Document.of(file);
        T item = kind.read(document, library);
        if (items.putIfAbsent(id.apply(item), item) != null) {
            document.root()
                    .get("id")
                    .reject(
                            Spelling.quoted(id.apply(item)) + " is in the library already",
                            "Give this one another id.");
            throw document.refusal();
        }
    }

    private void attempt(Path file, Runnable reading) {
        try {
            reading.run();
        } catch (FileException e) {
            broken.put(file, e.problems());
        }
    }
}
