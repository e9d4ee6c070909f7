package tailskid.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tailskid.app.GameWindow;
import tailskid.engine.game.Setup;
import tailskid.session.Lineup;
import tailskid.store.json.Disk;
import tailskid.store.library.KnownFile;
import tailskid.store.library.Library;

@Command(name = "play", description = "Open the window at a scenario's briefing, or in a saved game.")
final class PlayCommand extends Subcommand {
    @Parameters(paramLabel = "SCENARIO|SAVE", description = "A scenario's id, or a file.")
    private String game = "";

    @Mixin
    private RuleChoices rules = new RuleChoices();

    @Override
    public void run() {
        tailskid().openWindow(firstScreen(Disk.path(game)));
    }

    /** The file is read before the window opens, so that a bad one is reported in the terminal. */
    private Consumer<GameWindow> firstScreen(Path file) {
        Library library = tailskid().library();
        if (!Files.isRegularFile(file) || !library.holdsAGame(file)) {
            Setup setup = rules.applyTo(library.setup(game), library);
            return window -> window.showBriefing(setup, Lineup.of(setup.scenario()));
        }
        Refusal.unless(!rules.areMade(), "a saved game keeps the rules that it began with");
        KnownFile<?> saved = library.read(file);
        return window -> window.open(saved);
    }
}
