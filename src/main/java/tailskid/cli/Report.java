package tailskid.cli;

import picocli.CommandLine.Option;
import tailskid.store.json.Json;

/** A command with a result, for a person or for a program. */
abstract class Report extends Subcommand {
    @Option(names = "--json", description = "Give the result as JSON.")
    boolean json;

    /** Prints JSON with a line for each member of the outermost list or object. */
    final void printJson(Object result) {
        Json.write(out(), result, 1);
    }
}
