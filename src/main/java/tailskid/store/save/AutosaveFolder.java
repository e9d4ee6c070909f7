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

    public AutosaveFolder(Path folder) {
        this.folder = folder;
    }

    protected abstract String text(G game);

    protected abstract A read(String id, Instant time, Path file);

    public String newId() {
        return UUID.randomUUID().toString();
    }

    public synchronized void write(String id, G game) {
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

    /** What some autosaves hold, newest first, and what was wrong with the files that were passed over. */
    public record Listing<A>(List<A> games, List<Problem> problems) {}

    /** The ids of the games, newest first, or none if the folder cannot be read. Opening none of them, it is quick. */
    public List<String> ids() {
        try {
            return listIds();
        } catch (FileException unreadableFolder) {
            return List.of();
        }
    }

    private synchronized List<String> listIds() {
        List.copyOf(played).forEach(this::giveWayToOthers);
        Map<String, Long> written = new HashMap<>();
        for (Path file : Stream.of(LATEST, EARLIER)
                .flatMap(suffix -> Disk.list(folder, suffix).stream())
                .toList()) {
            String name = file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
            if (ID.matcher(name).matches()) {
                written.computeIfAbsent(idOf(name), id -> file.toFile().lastModified());
            }
        }
        return written.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Reads games in turn until it has so many sound ones. Each is replayed, so this belongs in the background. */
    public Listing<A> read(List<String> ids, int most) {
        List<A> games = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (int i = 0; i < ids.size() && games.size() < most; i++) {
            load(ids.get(i), problems).ifPresent(games::add);
        }
        return new Listing<>(games, problems);
    }

    /** The newest games, up to a number. */
    public Listing<A> newest(int most) {
        try {
            return read(listIds(), most);
        } catch (FileException unreadableFolder) {
            return new Listing<>(List.of(), unreadableFolder.problems());
        }
    }

    /** The games whose files hold some text, which is far quicker to find out than what they are. */
    protected List<A> mentioning(String text) {
        List<String> ids = ids().stream()
                .filter(id -> Stream.of(LATEST, EARLIER)
                        .flatMap(suffix -> bytesOf(file(id, suffix)).stream())
                        .anyMatch(bytes -> new String(bytes, UTF_8).contains(text)))
                .toList();
        return read(ids, ids.size()).games();
    }

    private Optional<A> load(String id, List<Problem> problems) {
        for (Path file : noteAsSeen(id)) {
            try {
                if (Files.exists(file)) {
                    return Optional.of(read(id, Disk.modified(file), file));
                }
            } catch (FileException e) {
                problems.addAll(e.problems());
            }
        }
        return Optional.empty();
    }

    /** Answers the game's files, the latest first. */
    private synchronized List<Path> noteAsSeen(String id) {
        if (played.contains(id)) {
            giveWayToOthers(id);
        }
        onDisk(id).ifPresent(checksum -> seen.put(id, checksum));
        return List.of(file(id, LATEST), file(id, EARLIER));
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
        return bytesOf(file(id, LATEST)).map(AutosaveFolder::checksum);
    }

    private static Optional<byte[]> bytesOf(Path file) {
        try {
            return Optional.of(Disk.read(file));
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

    private synchronized Path file(String id, String suffix) {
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
