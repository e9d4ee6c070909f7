package tailskid.app;

import java.awt.AWTError;
import java.awt.HeadlessException;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import tailskid.common.Consoles;

/** Tells a player who has no console why there is no window. It uses Swing, since JavaFX is what failed. */
final class StartupDialog {
    private static final int ROWS = 5;
    private static final int COLUMNS = 48;

    private StartupDialog() {}

    static void showUnlessInTerminal(NoWindowException failure) {
        if (Consoles.hasTerminal()) {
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
}
