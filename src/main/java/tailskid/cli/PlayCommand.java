package tailskid.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tailskid.files.Disk;
import tailskid.files.Library;
import tailskid.files.SaveFile;

@Command(name = "play", description = "Open the window at a scenario's briefing, or in a saved game.")
final class PlayCommand extends Subcommand {
    @Parameters(paramLabel = "SCENARIO|SAVE", description = "A scenario's id, or a file.")
    private String game = "";

    @Mixin
    private RuleChoices rules = new RuleChoices();

    @Override
    public void run() {
        Path file = Disk.path(game);
        if (Files.isRegularFile(file) && SaveFile.isSave(file)) {
            Refusal.unless(!rules.areMade(), "a saved game keeps the rules that it began with");
            tailskid().openWindow(null, SaveFile.read(file));
        } else {
            Library library = tailskid().library();
            tailskid().openWindow(rules.applyTo(library.setup(game), library), null);
        }
    }
}
