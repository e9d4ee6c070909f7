package tailskid.cli;

import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command has to work with. Picocli fills in the annotated fields, here and in each command. */
@SuppressWarnings("NullAway.Init")
abstract class Subcommand implements Runnable {
    @Spec
    private CommandSpec spec;

    final Tailskid tailskid() {
        return (Tailskid) spec.root().userObject();
    }

    final PrintWriter out() {
        return new PrintWriter(new PlainTextWriter(spec.commandLine().getOut()));
    }

    final PrintWriter err() {
        return new PrintWriter(new PlainTextWriter(spec.commandLine().getErr()));
    }

    final ParameterException misuse(String cause) {
        return new ParameterException(spec.commandLine(), cause);
    }
}
