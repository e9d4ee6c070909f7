package tailskid.ui.shell;

import java.util.function.Supplier;

/**
 * A way to play, as the home screen offers it.
 *
 * @param figure a few characters beside the title, such as "2 of 6", or none
 * @param news replaces the detail once it is known. It is asked for in the background, so it may read files
 */
public record MenuTile(
        String id, String title, String detail, String figure, Icon icon, Runnable action, Supplier<String> news) {
    /** Two SVG paths in a 40 px square, drawn in two colours. */
    public record Icon(String body, String accent) {}

    public MenuTile(String id, String title, String detail, String figure, Icon icon, Runnable action) {
        this(id, title, detail, figure, icon, action, () -> detail);
    }
}
