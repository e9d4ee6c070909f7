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
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/** Reading and writing, with failures put in a player's words. */
public final class Disk {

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
            byte[] head = in.readNBytes(SizeLimit.HEAD_BYTES);
            SizeLimit limit = SizeLimit.of(head);
            // A pipe has no size, so what is read is measured too.
            byte[] bytes =
                    Files.size(file) > limit.bytes() ? null : ArrayUtils.addAll(head, in.readNBytes(limit.bytes()));
            if (bytes == null || bytes.length > limit.bytes()) {
                throw new FileException(
                        file,
                        "is larger than the limit of " + limit.megabytes() + " MB",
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
        replace(file, bytes, (temporary, target) -> {
            if (aside != null && Files.exists(target)) {
                Retry.HERE.run(() -> Files.move(target, aside, StandardCopyOption.ATOMIC_MOVE));
            }
            Retry.HERE.run(() -> Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE));
        });
    }

    /** Refuses now a file that could not be written after long work. It makes the file's folder, and nothing else. */
    public static void checkWritable(Path file) {
        replace(file, new byte[0], (temporary, target) -> {});
    }

    /** The same for a folder that files are to be written in. */
    public static void checkFolder(Path folder) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new FileException(folder, "is a file, not a folder", "Name a folder, or a new one.");
        }
        try {
            Files.delete(Files.createTempFile(folderFor(folder.resolve("any")), ".", ".tmp"));
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    @FunctionalInterface
    private interface Swap {
        void apply(Path temporary, Path target) throws IOException;
    }

    /** Puts bytes in a temporary file beside a file, with that file's permissions, and clears up after the swap. */
    private static void replace(Path file, byte[] bytes, Swap swap) {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new FileException(file, "cannot be written: it is not a file", "Choose another name.");
        }
        try {
            Path target = exists ? file.toRealPath() : file.toAbsolutePath();
            Optional<Set<PosixFilePermission>> mode = exists ? modeOf(target) : Optional.empty();
            // A rename asks only the folder's permission, so the file's own is checked here.
            if (exists
                    && (!Files.isWritable(target)
                            || mode.filter(Disk::letsNobodyWrite).isPresent())) {
                throw new FileException(
                        file, "cannot be written: it is read-only", "Allow writing to it, or choose another name.");
            }
            Path temporary = Files.createFile(folderFor(target).resolve("." + UUID.randomUUID() + ".tmp"));
            try {
                flush(temporary, bytes, mode);
                swap.apply(temporary, target);
            } finally {
                Retry.HERE.run(() -> Files.deleteIfExists(temporary));
            }
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** Empty on a file system without POSIX permissions. */
    private static Optional<Set<PosixFilePermission>> modeOf(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return view == null
                ? Optional.empty()
                : Optional.of(view.readAttributes().permissions());
    }

    private static boolean letsNobodyWrite(Set<PosixFilePermission> mode) {
        return !PosixFilePermissions.toString(mode).contains("w");
    }

    private static Path folderFor(Path file) throws IOException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    static FileException unwritable(Path file, IOException failure) {
        return unwritable(file, failure, "Free some space, or choose a folder that you may write to.");
    }

    private static FileException unwritable(Path file, IOException failure, String usualRemedy) {
        return fileAbove(file)
                .map(obstacle -> new FileException(
                        file,
                        "cannot be written: " + obstacle + " is a file, not a folder",
                        "Choose another folder, or rename that file."))
                .orElseGet(() ->
                        new FileException(file, "cannot be written: " + reason(failure), remedy(failure, usualRemedy)));
    }

    /** A file that stands where a path needs a folder. Each system reports that in its own way, so it is looked for. */
    private static Optional<Path> fileAbove(Path file) {
        return Optional.ofNullable(file.getParent())
                .flatMap(parent -> Files.isRegularFile(parent) ? Optional.of(parent) : fileAbove(parent));
    }

    private static String remedy(IOException failure, String usual) {
        if (reason(failure).endsWith("name too long")) {
            return "Choose a shorter name.";
        }
        return failure instanceof Retry.FileHeldException
                ? "Close it there, or wait for the virus scanner or backup to finish, and try again."
                : usual;
    }

    /**
     * Runs work under a lock that other windows respect. The lock is on a sibling file, since writing replaces the file
     * itself. File locks belong to whole processes, so threads synchronise here first.
     */
    public static synchronized <T> T locked(Path file, Supplier<T> work) {
        Path lock = file.toAbsolutePath().resolveSibling("." + file.getFileName() + ".lock");
        try {
            folderFor(lock);
            try (FileChannel channel = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                return work.get();
            }
        } catch (IOException e) {
            throw unwritable(file, e, "Check the permissions of its folder.");
        }
    }

    public static void delete(Path file) {
        try {
            Retry.HERE.run(() -> Files.deleteIfExists(file));
        } catch (IOException e) {
            throw new FileException(file, "cannot be deleted: " + reason(e), remedy(e, "Check its permissions."));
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
    private static void flush(Path file, byte[] bytes, Optional<Set<PosixFilePermission>> mode) throws IOException {
        try (FileOutputStream out = new FileOutputStream(file.toFile())) {
            // Some drives give every file one mode and refuse to change it.
            if (mode.isPresent() && !mode.equals(modeOf(file))) {
                Files.setPosixFilePermissions(file, mode.get());
            }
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
