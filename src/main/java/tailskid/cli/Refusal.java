package tailskid.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import tailskid.store.json.Disk;

/** A request that the rules or the machine do not allow. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
        super(reason);
    }

    static void unless(boolean allowed, String reason) {
        if (!allowed) {
            throw new Refusal(reason);
        }
    }

    /** Keeps a command from writing over what it reads, which may be named by an id and be no file at all. */
    static void ifSameFile(Path target, String source, String reason) {
        boolean same;
        try {
            same = Files.isSameFile(target, Disk.path(source));
        } catch (IOException e) {
            // One of them does not exist.
            same = false;
        }
        unless(!same, reason + "; choose another file");
    }
}
