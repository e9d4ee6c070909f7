package tailskid.common;

import java.io.Console;

/** Whether the program was started where somebody reads what it prints. */
public final class Consoles {
    private Consoles() {}

    /** Java 22 to 24 have a console even without a terminal, and a method that Java 17 lacks to tell. */
    @SuppressWarnings("SystemConsoleNull")
    public static boolean hasTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }
}
