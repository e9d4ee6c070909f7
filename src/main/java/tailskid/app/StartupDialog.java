package tailskid.app;

import java.awt.AWTError;
import java.awt.HeadlessException;
import java.io.Console;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;

/** Tells a player who has no console why there is no window. It uses Swing, since JavaFX is what failed. */
final class StartupDialog {
    private static final int ROWS = 5;
    private static final int COLUMNS = 48;

    private StartupDialog() {}

    static void showUnlessInTerminal(NoWindowException failure) {
        if (inTerminal()) {
            return;
        }
        try {
            JTextArea text = new JTextArea("Tailskid " + failure.getMessage(), ROWS, COLUMNS);
            text.setLineWrap(true);
            text.setWrapStyleWord(true);
            text.setEditable(false);
            text.setOpaque(false);
            JOptionPane.showMessageDialog(null, text, "Tailskid cannot start", JOptionPane.ERROR_MESSAGE);
        } catch (HeadlessException | AWTError | LinkageError noScreen) {
            failure.addSuppressed(noScreen);
        }
    }

    /** Java 22 to 24 give a console even where there is no terminal, and add a method that says so. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean inTerminal() {
        Console console = System.console();
        try {
            return console != null
                    && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }
}
