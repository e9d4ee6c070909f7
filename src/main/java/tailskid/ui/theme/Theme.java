package tailskid.ui.theme;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** Dresses a scene in the game's fonts and style sheets. */
public final class Theme {

    private static final List<String> FONTS = List.of(
            "Inter_400Regular",
            "Inter_500Medium",
            "Inter_600SemiBold",
            "Inter_700Bold",
            "Besley_700Bold",
            "Besley_800ExtraBold",
            "Besley_500Medium_Italic");

    static {
        FONTS.forEach(font -> Font.loadFont(resource("/assets/fonts/" + font + ".ttf"), 13));
    }

    private Theme() {}

    public static void apply(Scene scene) {
        scene.getStylesheets().add(sheet("theme"));
    }

    /** The address of a style sheet, for the screen or part that owns it to add to its own root. */
    public static String sheet(String name) {
        return resource("/tailskid/ui/" + name + ".css");
    }

    private static String resource(String path) {
        return requireNonNull(Theme.class.getResource(path), path).toExternalForm();
    }
}
