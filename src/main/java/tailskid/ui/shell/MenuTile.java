package tailskid.ui.shell;

/**
 * A way to play, as the home screen offers it.
 *
 * @param figure a few characters beside the title, such as "2 of 6", or none
 */
public record MenuTile(String id, String title, String detail, String figure, Icon icon, Runnable action) {
    /** Two SVG paths in a 40 px square, drawn in two colours. */
    public record Icon(String body, String accent) {}
}
