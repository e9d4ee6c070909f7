package tailskid.files;

import java.nio.file.Files;
import java.nio.file.Path;
import tailskid.game.lesson.Logbook;

/** A player's progress through the flight school. It is read afresh each time, so two windows add to one list. */
public record LogbookFile(UserFolder user) {
    /** Whether the school has ever been offered. */
    public boolean exists() {
        return Files.exists(file());
    }

    /** Empty if the file is missing or damaged: lessons can always be flown again. */
    public Logbook read() {
        try {
            return Kind.LOGBOOK.read(Document.of(file()), Library.stock());
        } catch (FileException missingOrDamaged) {
            return Logbook.EMPTY;
        }
    }

    public void write(Logbook logbook) {
        Disk.write(file(), Kind.LOGBOOK.text(logbook, 1));
    }

    private Path file() {
        return user.home().resolve("logbook.json");
    }
}
