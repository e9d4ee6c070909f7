package tailskid.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes that leave either the old file or the new one, whenever the program stops. */
final class Disk {
    private Disk() {}

    static void write(Path file, String text) {
        try {
            Path folder =
                    Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
            Path temporary = Files.createTempFile(folder, ".", ".tmp");
            try (FileChannel channel = FileChannel.open(temporary, StandardOpenOption.WRITE)) {
                channel.write(ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8)));
                channel.force(false);
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new FileException(file, "cannot be written: " + e.getMessage(), "Choose another folder.");
        }
    }
}
