package tailskid.store.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reading and writing, with failures put in a player's words. */
public final class Disk {
    private static final int MAX_MEGABYTES = 8;

    private static final int MAX_BYTES = MAX_MEGABYTES << 20;

    private Disk() {}

    /** A path as a person typed it. */
    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new FileException(name, "cannot be a file name on this system", "Rename it, or use a UTF-8 locale.");
        }
    }

    public static byte[] read(Path file) {
        if (Files.isDirectory(file)) {
            throw new FileException(file, "is a folder", "Name a file in it.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new FileException(
                        file,
                        "is larger than the limit of " + MAX_MEGABYTES + " MB",
                        "Check that it is the right file.");
            }
            return bytes;
        } catch (IOException e) {
            throw new FileException(file, "cannot be read: " + reason(e), "Check its name and its permissions.");
        }
    }

    /** The files in a folder whose names end in a suffix, in order and without hidden ones. None if it is missing. */
    public static List<Path> list(Path folder, String suffix) {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> {
                        String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
                        return name.endsWith(suffix) && !name.startsWith(".") && Files.isRegularFile(file);
                    })
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new FileException(folder, "cannot be read: " + reason(e), "Check its permissions.");
        }
    }

    /** Writes atomically: a crash leaves either the old file or the new one. */
    public static void write(Path file, String text) {
        write(file, text.getBytes(UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        write(file, bytes, null);
    }

    /** The same, and moves the old file aside once the new one is safely on the disk. */
    public static void write(Path file, byte[] bytes, @Nullable Path aside) {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new FileException(file, "cannot be written: it is not a file", "Choose another name.");
        }
        try {
            Path target = exists ? file.toRealPath() : file.toAbsolutePath();
            Path folder = requireNonNull(target.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            Path temporary = folder.resolve("." + UUID.randomUUID() + ".tmp");
            try {
                flush(temporary, bytes);
                if (exists && aside != null) {
                    Files.move(target, aside, StandardCopyOption.ATOMIC_MOVE);
                }
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            throw new FileException(
                    file,
                    "cannot be written: " + reason(e),
                    "Free some space, or choose a folder that you may write to.");
        }
    }

    /**
     * Runs work under a lock that other windows respect. The lock is on a sibling file, since writing replaces the file
     * itself. File locks belong to whole processes, so threads synchronise here first.
     */
    public static synchronized <T> T locked(Path file, Supplier<T> work) {
        Path lock = file.toAbsolutePath().resolveSibling("." + file.getFileName() + ".lock");
        try {
            Path folder = requireNonNull(lock.getParent());
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                return work.get();
            }
        } catch (IOException e) {
            throw new FileException(file, "cannot be written: " + reason(e), "Check the permissions of its folder.");
        }
    }

    public static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw new FileException(file, "cannot be deleted: " + reason(e), "Check its permissions.");
        }
    }

    public static Instant modified(Path file) {
        try {
            return Files.getLastModifiedTime(file).toInstant();
        } catch (IOException e) {
            throw new FileException(file, "cannot be read: " + reason(e), "Check its permissions.");
        }
    }

    // A stream, not a channel, which an interrupt of the writing thread would close half-way.
    private static void flush(Path file, byte[] bytes) throws IOException {
        Files.createFile(file);
        try (FileOutputStream out = new FileOutputStream(file.toFile())) {
            out.write(bytes);
            out.getFD().sync();
        }
    }

    private static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
            return "a file is in the place of a folder";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return requireNonNullElse(reason, "the system gives no reason").toLowerCase(Locale.ROOT);
    }
}
