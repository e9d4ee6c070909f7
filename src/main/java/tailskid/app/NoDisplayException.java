package tailskid.app;

/** The window cannot be opened. The message is one line, fit to show a player. */
public final class NoDisplayException extends RuntimeException {

    private static final long serialVersionUID = 1;

    NoDisplayException(Throwable cause) {
        super(
                "cannot open a window, because there is no display or no GTK 3. Start Tailskid from a desktop; "
                        + "its other commands need no window.",
                cause);
    }
}
