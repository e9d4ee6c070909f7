package tailskid.app;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import tailskid.common.Words;
import tailskid.store.settings.Settings;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.kit.Keyboard;
import tailskid.ui.kit.Menus;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.Theme;
import tailskid.ui.shell.Preferences;

/** The settings dialog. */
public final class SettingsCard {
    private final Preferences preferences;

    private SettingsCard(Preferences preferences) {
        this.preferences = preferences;
    }

    public static Region of(Preferences preferences, Runnable close) {
        return Dialogs.card("Settings", new SettingsCard(preferences).body(), Parts.button("Done", close, "primary"));
    }

    private Node body() {
        VBox body = Parts.column(
                "settings",
                setting("Animation", "pace", List.of(Settings.Pace.values()), Settings::pace, Settings::with),
                setting("Text size", "text", List.of(Settings.TextSize.values()), Settings::textSize, Settings::with),
                Parts.paragraph(
                        "The whole window is enlarged with the text, as far as it has room: Large needs 1600 × 900, and Largest 1920 × 1080.",
                        "note"),
                setting("Sound", "sound", List.of(true, false), Settings::sound, Settings::withSound),
                setting(
                        "Full screen (" + Keyboard.CURRENT.fullScreenName() + ")",
                        "full-screen",
                        List.of(true, false),
                        Settings::fullScreen,
                        Settings::withFullScreen));
        body.getStylesheets().addAll(Theme.sheet("choices"), Theme.sheet("settings"));
        return body;
    }

    private <T> Node setting(
            String name,
            String id,
            List<T> choices,
            Function<Settings, T> current,
            BiFunction<Settings, T, Settings> with) {
        HBox segments = Parts.row("segments");
        HBox.setHgrow(segments, Priority.ALWAYS);
        for (T choice : choices) {
            String word =
                    choice instanceof Enum<?> constant ? Parts.styleOf(constant) : choice.equals(true) ? "on" : "off";
            Node segment = Menus.segment(
                    id + "-" + word,
                    Words.capitalised(word),
                    preferences.settings().map(now -> current.apply(now).equals(choice)),
                    () -> preferences.change(now -> with.apply(now, choice)));
            segment.setAccessibleText(name + ": " + word);
            segments.getChildren().add(segment);
        }
        return Parts.row("setting", Parts.label(name, "subheading"), segments);
    }
}
