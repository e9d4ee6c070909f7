package tailskid.ui.kit;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Reopens each dialog where it last was. Dialogs that would start in the same folder share their place, so that Load
 * opens where the last game was saved, and Import where the last export went.
 */
public final class RememberingPicker implements FilePicker {
    private final FilePicker dialogs;
    private final Map<Path, Path> lastByUsual = new HashMap<>();

    public RememberingPicker(FilePicker dialogs) {
        this.dialogs = dialogs;
    }

    @Override
    public Optional<Path> toOpen(String title, Path folder) {
        return remembered(folder, dialogs.toOpen(title, insteadOf(folder)));
    }

    @Override
    public Optional<Path> toSave(String title, Path suggestion) {
        Path folder = requireNonNull(suggestion.getParent());
        return remembered(folder, dialogs.toSave(title, insteadOf(folder).resolve(suggestion.getFileName())));
    }

    private Path insteadOf(Path usual) {
        return Optional.ofNullable(lastByUsual.get(usual))
                .filter(Files::isDirectory)
                .orElse(usual);
    }

    private Optional<Path> remembered(Path usual, Optional<Path> picked) {
        picked.map(Path::getParent).ifPresent(folder -> lastByUsual.put(usual, folder));
        return picked;
    }
}
