package tailskid.store.json;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import tailskid.common.OperatingSystem;

/** Tries a rename or a deletion again for a moment, since Windows refuses both while a scanner has the file open. */
record Retry(OperatingSystem system, Consumer<Duration> pause) {
    static final Retry HERE = new Retry(OperatingSystem.current(), wait -> LockSupport.parkNanos(wait.toNanos()));

    private static final int TRIES = 7;
    private static final Duration FIRST_PAUSE = Duration.ofMillis(10);

    @FunctionalInterface
    interface FileStep {
        void run() throws IOException;
    }

    /** The file was still held after the last try. */
    static final class FileHeldException extends IOException {
        private static final long serialVersionUID = 1;

        FileHeldException(IOException cause) {
            super("another program has it open", cause);
        }
    }

    void run(FileStep step) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                step.run();
                return;
            } catch (FileSystemException failure) {
                if (!mayPass(failure)) {
                    throw failure;
                }
                if (tries == TRIES) {
                    throw new FileHeldException(failure);
                }
                pause.accept(FIRST_PAUSE.multipliedBy(1L << (tries - 1)));
            }
        }
    }

    /** Windows reports a held file as access denied, or as a sharing violation, which has no class of its own. */
    private boolean mayPass(FileSystemException failure) {
        return system == OperatingSystem.WINDOWS
                && (failure instanceof AccessDeniedException || failure.getClass() == FileSystemException.class);
    }
}
