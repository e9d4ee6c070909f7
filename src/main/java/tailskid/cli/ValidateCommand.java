package tailskid.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tailskid.store.json.Problem;
import tailskid.store.library.Library;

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
            List<Problem> problems = library.validate(file);
            all.addAll(problems);
            if (!json) {
                (problems.isEmpty() ? List.of(file + ": no problems") : problems).forEach(out()::println);
            }
        }
        if (json) {
            printJson(all);
        }
        out().flush();
        Refusal.unless(all.isEmpty(), all.size() + (all.size() == 1 ? " problem found" : " problems found"));
    }
}
