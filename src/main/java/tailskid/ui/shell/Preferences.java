package tailskid.ui.shell;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import tailskid.session.Regulars;
import tailskid.store.json.FileException;
import tailskid.store.library.UserFolder;
import tailskid.store.settings.Settings;
import tailskid.store.settings.SettingsFile;
import tailskid.ui.kit.sound.Sound;

/** The settings of one window. A change takes effect at once, whether or not it can be saved. */
public final class Preferences {
    private final SettingsFile file;
    private final Consumer<Sound> speaker;
    private final Consumer<String> notices;
    private final ObjectProperty<Settings> settings = new SimpleObjectProperty<>(Settings.USUAL);

    /** @param notices called when the file cannot be read or written */
    public Preferences(UserFolder user, Consumer<Sound> speaker, Consumer<String> notices) {
        this.file = new SettingsFile(user);
        this.speaker = speaker;
        this.notices = notices;
        try {
            settings.set(file.read());
        } catch (FileException damaged) {
            notices.accept(
                    "The usual settings are in use. " + damaged.problems().get(0));
        }
    }

    public ObservableValue<Settings> settings() {
        return settings;
    }

    public Settings now() {
        return settings.get();
    }

    public void change(UnaryOperator<Settings> change) {
        Settings changed = change.apply(now());
        if (changed.equals(now())) {
            return;
        }
        settings.set(changed);
        try {
            file.change(change);
        } catch (FileException failure) {
            notices.accept("That setting will not be remembered. " + failure.getMessage());
        }
    }

    public Regulars regulars() {
        return new Regulars(now().players());
    }

    /** Keeps the names of the people who begin a game, for every mode to offer. */
    public void rememberPlayers(List<String> names) {
        change(it -> it.withPlayers(new Regulars(it.players()).after(names).names()));
    }

    /** Plays a sound, unless sound is off. */
    public void play(Sound sound) {
        if (now().sound()) {
            speaker.accept(sound);
        }
    }
}
