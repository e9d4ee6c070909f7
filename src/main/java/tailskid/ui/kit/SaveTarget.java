package tailskid.ui.kit;

import java.nio.file.Files;
import java.nio.file.Path;
import tailskid.store.library.FreeIds;

/**
 * The file that a name from a save dialog stands for. It has the extension by which the other dialogs will list it.
 *
 * @param replacesUnasked whether adding the extension led to an existing file, which the dialog never asked about
 */
public record SaveTarget(Path file, boolean replacesUnasked) {

    /** Gives a picked name the extension of the one that the dialog suggested. */
    public static SaveTarget of(Path picked, Path suggestion) {
        String extension = extensionOf(suggestion);
        if (extensionOf(picked).equalsIgnoreCase(extension)) {
            return new SaveTarget(picked, false);
        }
        Path file = picked.resolveSibling(nameOf(picked).replaceFirst("\\.$", "") + extension);
        return new SaveTarget(file, Files.exists(file));
    }

    /** A file beside this one, with a like name that nothing has. */
    public Path spare() {
        String extension = extensionOf(file);
        String stem = nameOf(file).substring(0, nameOf(file).length() - extension.length());
        String free = FreeIds.unused(stem, "-", it -> Files.exists(file.resolveSibling(it + extension)));
        return file.resolveSibling(free + extension);
    }

    private static String extensionOf(Path file) {
        int dot = nameOf(file).lastIndexOf('.');
        return dot < 0 ? "" : nameOf(file).substring(dot);
    }

    private static String nameOf(Path file) {
        return file.getFileName().toString();
    }
}
