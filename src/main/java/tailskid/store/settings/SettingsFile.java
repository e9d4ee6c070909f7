package tailskid.store.settings;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import tailskid.store.json.Disk;
import tailskid.store.json.FileException;
import tailskid.store.library.FileKind;
import tailskid.store.library.UserFolder;

/** A player's settings on disk. */
public record SettingsFile(UserFolder user) {
    public static final FileKind<Settings> KIND = FileKind.standalone("settings", field -> field.as(Settings.class));

    /** The usual settings if there is no file. */
    public Settings read() {
        return Files.exists(file()) ? KIND.read(file()) : Settings.USUAL;
    }

    /** Changes the file as it now stands, which keeps what another window has changed. A damaged one is set aside. */
    public void change(UnaryOperator<Settings> change) {
        Disk.locked(file(), () -> {
            Settings now = Settings.USUAL;
            Path aside = null;
            try {
                now = read();
            } catch (FileException damaged) {
                aside = file().resolveSibling("settings.bak");
            }
            Settings changed = change.apply(now);
            Disk.write(file(), KIND.format().text(changed, 1).getBytes(StandardCharsets.UTF_8), aside);
            return changed;
        });
    }

    private Path file() {
        return user.home().resolve("settings.json");
    }
}
