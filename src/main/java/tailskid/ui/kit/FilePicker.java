package tailskid.ui.kit;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the player for a file. The answer is empty if they cancel. */
public interface FilePicker {

    Optional<Path> toOpen(String title, Path folder);

    Optional<Path> toSave(String title, Path suggestion);
}
