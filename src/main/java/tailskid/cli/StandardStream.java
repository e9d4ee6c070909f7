package tailskid.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;

/** Standard output or error. Unlike {@link System#out}, it stops the command when a write fails, unless all that is lost is the reader of its progress. */
final class StandardStream extends OutputStream {
    private final OutputStream stream;
    private final BooleanSupplier isPipe;
    private final boolean carriesResults;
    private boolean failed;

    /** A write that failed. It is unchecked, so that it gets past {@link java.io.PrintWriter}. */
    static final class WriteFailure extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        private final boolean harmless;

        WriteFailure(IOException cause, boolean harmless) {
            super(cause);
            this.harmless = harmless;
        }

        /** Whether the reader of the results, such as {@code head}, has merely seen enough. */
        boolean isHarmless() {
            return harmless;
        }
    }

    StandardStream(OutputStream stream, BooleanSupplier isPipe, boolean carriesResults) {
        this.stream = stream;
        this.isPipe = isPipe;
        this.carriesResults = carriesResults;
    }

    static StandardStream of(FileDescriptor descriptor) {
        FileOutputStream stream = new FileOutputStream(descriptor);
        return new StandardStream(stream, () -> !canSeek(stream), descriptor.equals(FileDescriptor.out) || areJoined());
    }

    /** Whether errors go where the results do, as after {@code 2>&1}. */
    private static boolean areJoined() {
        try {
            return Files.isSameFile(Path.of("/dev/fd/1"), Path.of("/dev/fd/2"));
        } catch (IOException unknown) {
            // Windows does not tell, so there the command ends when it comes to write its results.
            return false;
        }
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    /** Only the first failure is thrown, so that reporting it cannot fail in turn. */
    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (failed) {
            return;
        }
        try {
            stream.write(bytes, offset, length);
        } catch (IOException e) {
            failed = true;
            // Windows lets a pipe seek, but names it in the failure.
            boolean piped =
                    isPipe.getAsBoolean() || String.valueOf(e.getMessage()).contains("pipe");
            if (carriesResults || !piped) {
                throw new WriteFailure(e, piped);
            }
        }
    }

    private static boolean canSeek(FileOutputStream stream) {
        try {
            return stream.getChannel().position() >= 0;
        } catch (IOException illegalSeek) {
            return false;
        }
    }
}
