package tailskid.app;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import tailskid.store.settings.Settings;
import tailskid.ui.kit.Keyboard;
import tailskid.ui.shell.Preferences;

/** Keeps a stage where the player left it, and in or out of full screen. */
public final class WindowPlacement {
    /** The shares of a small and of a large desktop that a first window takes. */
    private static final double MOST = 0.96;

    private static final double LEAST = 0.8;
    /** Room for the two side borders, which are at their widest on Windows. */
    private static final double BORDERS = 16;

    private final Stage stage;
    private final Preferences preferences;
    private boolean corrected;

    private WindowPlacement(Stage stage, Preferences preferences) {
        this.stage = stage;
        this.preferences = preferences;
    }

    /** Puts a stage that is yet to be shown in its old place, or the middle, and notes its place on closing. */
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

    /** Where a first window goes: in the middle, with room for the usual layout if the desktop has it. */
    static Settings.Place centred(Rectangle2D desktop, double leastWidth, double leastHeight) {
        double width = Math.max(leastWidth, span(desktop.getWidth(), Frame.USUAL.getWidth() + BORDERS));
        double height = Math.max(leastHeight, span(desktop.getHeight(), Frame.USUAL.getHeight() + Frame.TITLE_BAR));
        return new Settings.Place(
                (int) (desktop.getMinX() + (desktop.getWidth() - width) / 2),
                (int) (desktop.getMinY() + (desktop.getHeight() - height) / 2),
                (int) width,
                (int) height,
                false);
    }

    private static double span(double desktop, double usual) {
        return Math.floor(Math.min(MOST * desktop, Math.max(usual, LEAST * desktop)));
    }

    private static double overlap(Settings.Place place, Rectangle2D screen) {
        double across = Math.min(place.x() + place.width(), screen.getMaxX()) - Math.max(place.x(), screen.getMinX());
        double down = Math.min(place.y() + place.height(), screen.getMaxY()) - Math.max(place.y(), screen.getMinY());
        return Math.max(0, across) * Math.max(0, down);
    }

    private void restore() {
        Settings.Place place = Objects.requireNonNullElseGet(
                preferences.now().window(),
                () -> centred(Screen.getPrimary().getVisualBounds(), stage.getMinWidth(), stage.getMinHeight()));
        Rectangle2D bounds = onScreen(
                largeEnough(place),
                Screen.getScreens().stream().map(Screen::getVisualBounds).toList());
        put(bounds);
        stage.setMaximized(place.maximised());
        stage.widthProperty().addListener((property, old, now) -> correctOnce(bounds));
    }

    private Settings.Place largeEnough(Settings.Place place) {
        return new Settings.Place(
                place.x(),
                place.y(),
                Math.max(place.width(), (int) stage.getMinWidth()),
                Math.max(place.height(), (int) stage.getMinHeight()),
                place.maximised());
    }

    /**
     * Under some X window managers JavaFX takes GTK's default of 200 pixels for a new window's size, and forgets the one
     * asked for. No player can make it that small. Only once, so as not to fight a manager that tiles.
     */
    private void correctOnce(Rectangle2D bounds) {
        if (!corrected && stage.getWidth() < stage.getMinWidth() / 2) {
            corrected = true;
            Platform.runLater(() -> {
                if (!stage.isMaximized() && !stage.isFullScreen()) {
                    put(bounds);
                }
            });
        }
    }

    private void put(Rectangle2D bounds) {
        stage.setX(bounds.getMinX());
        stage.setY(bounds.getMinY());
        stage.setWidth(bounds.getWidth());
        stage.setHeight(bounds.getHeight());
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
            if (Keyboard.CURRENT.togglesFullScreen(key)) {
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
