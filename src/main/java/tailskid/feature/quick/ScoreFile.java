package tailskid.feature.quick;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import tailskid.store.json.Disk;
import tailskid.store.library.FileKind;
import tailskid.store.library.UserFolder;

/** The scores on disk, which any number of windows may add to. */
public final class ScoreFile {

    public static final FileKind<Scores> KIND = FileKind.standalone("scores", field -> field.as(Scores.class));

    private final Path file;

    public ScoreFile(UserFolder user) {
        file = user.home().resolve("scores.json");
    }

    public Scores read() {
        return Files.exists(file) ? KIND.read(file) : Scores.NONE;
    }

    /** Changes the scores as they stand on the disk now. A file that cannot be read is left as it is. */
    public Scores update(UnaryOperator<Scores> change) {
        return Disk.locked(file, () -> {
            Scores before = read();
            Scores after = change.apply(before);
            if (!after.equals(before)) {
                Disk.write(file, KIND.format().text(after, 2));
            }
            return after;
        });
    }
}
