package tailskid.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tailskid.engine.game.SavedGame;
import tailskid.feature.campaign.CampaignSaveFile;
import tailskid.store.json.Problem;
import tailskid.store.library.KnownFile;
import tailskid.store.library.Library;
import tailskid.store.save.SaveFile;

@Command(name = "validate", description = "Check files of any kind, and list every problem with its remedy.")
final class ValidateCommand extends Report {
    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "An aircraft, a design, a scenario, a map, rules or a save.")
    private List<Path> files = new ArrayList<>();

    @Override
    public void run() {
        Library library = tailskid().library();
        List<Problem> all = new ArrayList<>();
        for (Path file : files) {
            List<String> verdict = new ArrayList<>();
            List<Problem> problems = library.validate(file, sound -> verdict.addAll(verdict(sound)));
            all.addAll(problems);
            if (!json) {
                (problems.isEmpty() ? verdict : problems).forEach(out()::println);
            }
        }
        if (json) {
            printJson(all);
        }
        out().flush();
        Refusal.unless(all.isEmpty(), all.size() + (all.size() == 1 ? " problem found" : " problems found"));
    }

    /** A sound file may still hold orders that today's rules cannot judge. */
    private static List<String> verdict(KnownFile<?> file) {
        Stream<String> caveats = games(file).stream()
                .map(SavedGame::record)
                .filter(record -> !record.canBeChecked())
                .map(ReplayCommand::caveat)
                .distinct();
        return Stream.concat(Stream.of("no problems"), caveats)
                .map(line -> file.path() + ": " + line)
                .toList();
    }

    private static List<SavedGame> games(KnownFile<?> file) {
        return file.as(SaveFile.KIND)
                .map(List::of)
                .or(() -> file.as(CampaignSaveFile.KIND)
                        .map(campaign -> campaign.today().fights()))
                .orElse(List.of());
    }
}
