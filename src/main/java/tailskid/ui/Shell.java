package tailskid.ui;

import java.util.concurrent.Executor;
import javafx.scene.layout.Region;
import tailskid.table.Table;

/** What a screen may ask of the window. */
public interface Shell {

    void showHome();

    /** The result screen of a finished game. */
    void showResult(Table table);

    /** Opens the manual over the screen. */
    void showManual();

    /** Asks for a file, and saves the game in it. */
    void save(Table table);

    /** Asks for a saved game, and plays it. */
    void load();

    /** Shows a dialog over the screen, in place of any other. Escape closes it. */
    void showDialog(Region dialog);

    void closeDialog();

    /** Runs work off the UI thread. */
    Executor background();
}
