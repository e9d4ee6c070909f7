package tailskid.app;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import tailskid.engine.game.SavedGame;
import tailskid.store.json.Disk;
import tailskid.store.json.FileException;
import tailskid.store.library.UserFolder;
import tailskid.store.save.SaveFile;

/** Keeps what is needed to mend a fault in the program, and to go on with the game that it interrupted. */
final class FaultReport {

    private FaultReport() {}

    /** Writes the report and the game into a new folder, and answers with what to tell the player. */
    static String write(UserFolder user, Throwable fault, Optional<SavedGame> game) {
        try {
            Path reports = Files.createDirectories(user.home().resolve("reports"));
            Path folder = Files.createTempDirectory(reports, LocalDate.now(ZoneId.systemDefault()) + "-");
            Path report = folder.resolve("report.txt");
            Disk.write(report, describe(fault));
            Path save = folder.resolve("game.json");
            game.ifPresent(saved -> SaveFile.write(save, saved));
            return (game.isPresent() ? "Your game is saved in " + save + "\n\n" : "") + "A report is in " + report;
        } catch (IOException | FileException failure) {
            return "The fault: " + fault + "\n\nIt could not be recorded: " + failure.getMessage();
        }
    }

    private static String describe(Throwable fault) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        out.println("Java " + Runtime.version() + " on " + System.getProperty("os.name"));
        fault.printStackTrace(out);
        return text.toString();
    }
}
