package tailskid.common;

/** Has another core load something that will be wanted soon, and that is kept once it is loaded. */
public final class WarmUp {
    private WarmUp() {}

    /** A fault is ignored: whoever wants the result meets it again, and reports it. */
    public static void start(Runnable loading) {
        Thread thread = new Thread(loading, "warm-up");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((failed, fault) -> {});
        thread.start();
    }
}
