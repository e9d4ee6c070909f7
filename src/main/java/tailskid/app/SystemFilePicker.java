package tailskid.app;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import tailskid.ui.kit.FilePicker;

/** The desktop's own file dialog. */
record SystemFilePicker(Stage owner) implements FilePicker {

    @Override
    public Optional<Path> toOpen(String title, Path folder) {
        return Optional.ofNullable(chooser(title, folder).showOpenDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> toSave(String title, Path suggestion) {
        FileChooser chooser = chooser(title, requireNonNull(suggestion.getParent()));
        String name = suggestion.getFileName().toString();
        chooser.setInitialFileName(name);
        // Some desktops add the first filter's extension to the name.
        if (!name.endsWith(".json")) {
            String pattern = "*" + name.substring(name.lastIndexOf('.'));
            chooser.getExtensionFilters().set(0, new FileChooser.ExtensionFilter(pattern, pattern));
        }
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    private static FileChooser chooser(String title, Path folder) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter("Tailskid files", "*.json", "*.JSON"),
                        new FileChooser.ExtensionFilter("All files", "*"));
        // If the folder cannot be made, the dialog starts wherever the desktop likes.
        File start = folder.toFile();
        if (start.isDirectory() || start.mkdirs()) {
            chooser.setInitialDirectory(start);
        }
        return chooser;
    }
}
