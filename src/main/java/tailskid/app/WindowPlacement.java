package tailskid.app;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import tailskid.store.settings.Settings;
import tailskid.ui.shell.Preferences;

/** Keeps a stage where the player left it, and in or out of full screen. */
public final class WindowPlacement {
    private final Stage stage;
    private final Preferences preferences;

    private WindowPlacement(Stage stage, Preferences preferences) {
        this.stage = stage;
        this.preferences = preferences;
    }

    /** Puts a stage that is yet to be shown in its old place, and notes its place when it closes. */
    public static void keep(Stage stage, Preferences preferences) {
        WindowPlacement placement = new WindowPlacement(stage, preferences);
        placement.restore();
        placement.followFullScreen();
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> placement.remember());
    }

    /** A place moved and shrunk to lie on the screen that holds most of it, or else on the first. */
    public static Rectangle2D onScreen(Settings.Place place, List<Rectangle2D> screens) {
        Rectangle2D screen = Collections.max(screens, Comparator.comparingDouble(it -> overlap(place, it)));
        double width = Math.min(place.width(), screen.getWidth());
        double height = Math.min(place.height(), screen.getHeight());
        return new Rectangle2D(
                Math.max(screen.getMinX(), Math.min(place.x(), screen.getMaxX() - width)),
                Math.max(screen.getMinY(), Math.min(place.y(), screen.getMaxY() - height)),
                width,
                height);
    }

    private static double overlap(Settings.Place place, Rectangle2D screen) {
        double across = Math.min(place.x() + place.width(), screen.getMaxX()) - Math.max(place.x(), screen.getMinX());
        double down = Math.min(place.y() + place.height(), screen.getMaxY()) - Math.max(place.y(), screen.getMinY());
        return Math.max(0, across) * Math.max(0, down);
    }

    private void restore() {
        Settings.Place place = preferences.now().window();
        if (place == null) {
            return;
        }
        Rectangle2D bounds = onScreen(
                place,
                javafx.stage.Screen.getScreens().stream()
                        .map(javafx.stage.Screen::getVisualBounds)
                        .toList());
        stage.setX(bounds.getMinX());
        stage.setY(bounds.getMinY());
        stage.setWidth(Math.max(stage.getMinWidth(), bounds.getWidth()));
        stage.setHeight(Math.max(stage.getMinHeight(), bounds.getHeight()));
        stage.setMaximized(place.maximised());
    }

    private void followFullScreen() {
        // Escape belongs to the game's menus.
        stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
        stage.setFullScreen(preferences.now().fullScreen());
        preferences.settings().addListener((property, old, now) -> stage.setFullScreen(now.fullScreen()));
        stage.fullScreenProperty().addListener((property, old, full) -> {
            if (stage.isShowing()) {
                preferences.change(now -> now.withFullScreen(full));
            }
        });
        stage.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.F11) {
                key.consume();
                stage.setFullScreen(!stage.isFullScreen());
            }
        });
    }

    private void remember() {
        if (stage.isFullScreen() || stage.isIconified()) {
            return;
        }
        Settings.Place old = preferences.now().window();
        Settings.Place place = stage.isMaximized() && old != null
                ? new Settings.Place(old.x(), old.y(), old.width(), old.height(), true)
                : new Settings.Place(
                        (int) stage.getX(),
                        (int) stage.getY(),
                        (int) stage.getWidth(),
                        (int) stage.getHeight(),
                        stage.isMaximized());
        preferences.change(now -> now.with(place));
    }
}
