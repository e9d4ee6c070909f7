package tailskid.common;

/** The systems that the game tells apart. Code takes one as a parameter, so that each branch can be tested anywhere. */
public enum OperatingSystem {
    WINDOWS,
    MAC,
    /** And any other Unix. */
    LINUX;

    /** From the system property {@code os.name}. */
    public static OperatingSystem of(String osName) {
        if (osName.startsWith("Windows")) {
            return WINDOWS;
        }
        return osName.startsWith("Mac") ? MAC : LINUX;
    }

    public static OperatingSystem current() {
        return of(System.getProperty("os.name"));
    }
}
