package tailskid.store.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import tailskid.store.json.Disk;
import tailskid.store.json.FileException;
import tailskid.store.json.Problem;

/**
 * One file for each unfinished game, with the previous copy as a backup.
 *
 * <p>Each window has one of these. If another window has written to a game since this one last saw it, this one carries
 * on in a new file, under the same id.
 *
 * @param <G> the kind of game
 * @param <A> a game's entry in a listing
 */
public abstract class AutosaveFolder<G, A> {
    private static final String LATEST = ".json";
    private static final String EARLIER = ".bak";
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_-]{0,63}");

    private final Path folder;
    /** File names by game id, where the two differ. */
    private final Map<String, String> moved = new HashMap<>();
    /** The checksum of each game as this window last saw it. */
    private final Map<String, Long> seen = new HashMap<>();

    private final Set<String> played = new HashSet<>();
    private final List<Problem> problems = new ArrayList<>();

    public AutosaveFolder(Path folder) {
        this.folder = folder;
    }

    protected abstract String text(G game);

    protected abstract A read(String id, Instant time, Path file);

    public String newId() {
        return UUID.randomUUID().toString();
    }

    synchronized void write(String id, G game) {
        giveWayToOthers(id);
        byte[] bytes = text(game).getBytes(UTF_8);
        Disk.write(file(id, LATEST), bytes, file(id, EARLIER));
        seen.put(id, checksum(bytes));
        played.add(id);
    }

    public synchronized void delete(String id) {
        giveWayToOthers(id);
        // The backup is deleted first, or a crash between the two would bring the game back.
        Disk.delete(file(id, EARLIER));
        Disk.delete(file(id, LATEST));
        seen.remove(id);
    }

    /** The games that can be continued, newest first. */
    public synchronized List<A> list() {
        problems.clear();
        List.copyOf(played).forEach(this::giveWayToOthers);
        return names().stream()
                .flatMap(name -> load(idOf(name)).stream())
                .sorted(Map.Entry.<Instant, A>comparingByKey().reversed())
                .map(Map.Entry::getValue)
                .toList();
    }

    /** What was wrong with the files that the last listing passed over. */
    public synchronized List<Problem> problems() {
        return List.copyOf(problems);
    }

    private List<String> names() {
        try {
            return Stream.of(LATEST, EARLIER)
                    .flatMap(suffix -> Disk.list(folder, suffix).stream())
                    .map(file -> file.getFileName().toString().replaceFirst("\\.[^.]*$", ""))
                    .filter(ID.asMatchPredicate())
                    .distinct()
                    .toList();
        } catch (FileException e) {
            problems.addAll(e.problems());
            return List.of();
        }
    }

    private Optional<Map.Entry<Instant, A>> load(String id) {
        onDisk(id).ifPresent(checksum -> seen.put(id, checksum));
        for (Path file : List.of(file(id, LATEST), file(id, EARLIER))) {
            try {
                if (Files.exists(file)) {
                    Instant time = Disk.modified(file);
                    return Optional.of(Map.entry(time, read(id, time, file)));
                }
            } catch (FileException e) {
                problems.addAll(e.problems());
            }
        }
        return Optional.empty();
    }

    /**
     * If another window has written this game's file, leaves that file to it under a fresh id and moves to a new one.
     */
    private void giveWayToOthers(String id) {
        Long ours = seen.get(id);
        if (ours != null && onDisk(id).filter(now -> !now.equals(ours)).isPresent()) {
            String fresh = newId();
            moved.put(fresh, moved.getOrDefault(id, id));
            moved.put(id, fresh);
            seen.remove(id);
        }
    }

    private Optional<Long> onDisk(String id) {
        Path file = file(id, LATEST);
        try {
            return Optional.of(checksum(Disk.read(file)));
        } catch (FileException missingOrUnreadable) {
            return Optional.empty();
        }
    }

    private String idOf(String name) {
        return moved.keySet().stream()
                .filter(id -> name.equals(moved.get(id)))
                .findFirst()
                .orElse(name);
    }

    private Path file(String id, String suffix) {
        if (!ID.matcher(id).matches()) {
            throw new FileException(id, "is not the id of an autosave", "Use letters, digits and hyphens.");
        }
        return folder.resolve(moved.getOrDefault(id, id) + suffix);
    }

    private static long checksum(byte[] bytes) {
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return sum.getValue();
    }
}
