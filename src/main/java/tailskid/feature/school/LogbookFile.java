package tailskid.feature.school;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import tailskid.store.json.Disk;
import tailskid.store.json.FileException;
import tailskid.store.library.FileKind;
import tailskid.store.library.UserFolder;

/** A player's progress through the flight school. It is read afresh each time, so two windows add to one list. */
public record LogbookFile(UserFolder user) {
    public static final FileKind<Logbook> KIND = FileKind.standalone("logbook", field -> field.as(Logbook.class));

    /** Whether the school has ever been offered. */
    public boolean exists() {
        return Files.exists(file());
    }

    /** Empty if the file is missing or damaged: lessons can always be flown again. */
    public Logbook read() {
        try {
            return KIND.read(file());
        } catch (FileException missingOrDamaged) {
            return Logbook.EMPTY;
        }
    }

    /** Changes the file as it now stands, and gives what it then holds. */
    public Logbook change(UnaryOperator<Logbook> change) {
        return Disk.locked(file(), () -> {
            Logbook changed = change.apply(read());
            Disk.write(file(), KIND.format().text(changed, 1));
            return changed;
        });
    }

    private Path file() {
        return user.home().resolve("logbook.json");
    }
}
