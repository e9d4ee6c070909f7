package tailskid.common;

/** Ends a chain of {@code instanceof} tests, which Java 17 cannot check for a missing subtype. */
public final class UnhandledCase extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UnhandledCase(Object value) {
        super("no case for " + value.getClass().getName());
    }
}
