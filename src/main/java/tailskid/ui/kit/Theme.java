package tailskid.ui.kit;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** Applies the game's fonts and style sheets to a scene. */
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

    private static final ObservableList<String> SHEETS_USED = FXCollections.observableArrayList();

    private Theme() {}

    public static void apply(Scene scene) {
        scene.getStylesheets().add(sheet("theme"));
    }

    /** The URL of a shared style sheet, for a screen or a part to add to its own root. */
    public static String sheet(String name) {
        return used(resource("/tailskid/ui/" + name + ".css"));
    }

    /** The same for a sheet that a feature keeps in the package of one of its classes. */
    public static String sheet(Class<?> owner, String name) {
        return used(requireNonNull(owner.getResource(name + ".css"), name).toExternalForm());
    }

    private static String used(String sheet) {
        if (!SHEETS_USED.contains(sheet)) {
            SHEETS_USED.add(sheet);
        }
        return sheet;
    }

    /**
     * An empty node that keeps every style sheet in use. JavaFX parses a sheet anew once its last user has gone, but
     * never drops what it cached from the old copy, so without this the heap grows with every screen shown.
     */
    public static Node keeper() {
        Group keeper = new Group();
        keeper.setManaged(false);
        Bindings.bindContent(keeper.getStylesheets(), SHEETS_USED);
        return keeper;
    }

    private static String resource(String path) {
        return requireNonNull(Theme.class.getResource(path), path).toExternalForm();
    }
}
