package tailskid.ui.shell;

import java.util.function.Supplier;

/**
 * A way to play, as the home screen offers it.
 *
 * @param detail a line under the title, until the news comes
 * @param news asked for in the background, so it may read files
 */
public record MenuTile(String id, String title, String detail, Icon icon, Runnable action, Supplier<News> news) {
    /** Two SVG paths in a 40 px square, drawn in two colours. */
    public record Icon(String body, String accent) {}

    /** The line under the title, and a few characters beside it, such as "2 of 6". */
    public record News(String detail, String figure) {}

    public MenuTile(String id, String title, String detail, Icon icon, Runnable action) {
        this(id, title, detail, icon, action, () -> new News(detail, ""));
    }
}
