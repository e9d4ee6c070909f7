package tailskid.cli;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import tailskid.engine.aircraft.AircraftType;
import tailskid.store.library.Library;

@Command(name = "list", description = "List the shipped aircraft or scenarios, and your own.")
final class ListCommand extends Report {
    @Parameters(paramLabel = "aircraft|scenarios", description = "What to list.")
    private Subject subject = Subject.AIRCRAFT;

    enum Subject {
        AIRCRAFT,
        SCENARIOS
    }

    record Entry(String id, String name, String summary) {}

    @Override
    public void run() {
        Library library = tailskid().library();
        List<Entry> entries = switch (subject) {
            case AIRCRAFT -> library.aircraft().stream().map(ListCommand::entry).toList();
            case SCENARIOS ->
                library.scenarios().stream()
                        .map(it -> new Entry(it.id(), it.name(), it.summary()))
                        .toList();
        };
        library.problems().forEach(problem -> err().println("Left out: " + problem));
        if (json) {
            printJson(entries);
            return;
        }
        Columns table = new Columns();
        entries.forEach(
                entry -> table.row(entry.id(), entry.name(), entry.summary().replaceAll("\\s+", " ")));
        table.print(out());
    }

    private static Entry entry(AircraftType type) {
        return new Entry(type.id(), type.name(), type.summary());
    }
}
