package tailskid.app;

/** The window cannot be opened. The message is one line, fit to show a player. */
public final class NoWindowException extends RuntimeException {

    private static final long serialVersionUID = 1;

    NoWindowException(String reason, Throwable cause) {
        super("cannot open a window, because " + reason + " The other commands need no window.", cause);
    }
}
