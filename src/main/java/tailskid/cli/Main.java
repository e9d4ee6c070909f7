package tailskid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import tailskid.store.json.FileException;
import tailskid.store.json.Spelling;
import tailskid.store.library.UserFolder;

/** The entry point. It does not extend JavaFX's application class, so the commands need no display. */
public final class Main {
    static final int REFUSED = 1;
    static final int BAD_USAGE = 2;

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(UserFolder::standard, utf8(FileDescriptor.out), utf8(FileDescriptor.err), args));
    }

    /** Runs a command and gives its exit status. */
    static int run(Supplier<UserFolder> user, PrintWriter out, PrintWriter err, String... args) {
        CommandLine line = new CommandLine(new Tailskid(user))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setParameterExceptionHandler((misuse, ignored) -> explain(misuse, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, err));
        ArgumentWords.teach(line);
        try {
            int status = line.execute(args);
            return out.checkError() ? report(new Refusal("the output cannot be written"), err) : status;
        } catch (OutOfMemoryError | LinkageError failure) {
            return report(failure, err);
        } finally {
            err.flush();
        }
    }

    private static int explain(ParameterException misuse, PrintWriter err) {
        CommandSpec command = misuse.getCommandLine().getCommandSpec();
        List<String> words = new ArrayList<>(command.subcommands().keySet());
        words.addAll(command.optionsMap().keySet());
        List<String> unknown =
                misuse instanceof UnmatchedArgumentException unmatched ? unmatched.getUnmatched() : List.of();
        String advice = unknown.stream()
                .findFirst()
                .flatMap(typed -> Spelling.nearest(typed, words))
                .map(word -> "Did you mean \"" + word + "\"?")
                .orElse("See \"" + command.qualifiedName() + " --help\".");
        err.println(oneLine(misuse.getMessage()) + ". " + advice);
        return BAD_USAGE;
    }

    private static int report(Throwable failure, PrintWriter err) {
        if (failure instanceof FileException bad) {
            bad.problems().forEach(err::println);
        } else {
            err.println("tailskid: "
                    + oneLine(
                            failure instanceof Refusal
                                    ? failure.getMessage()
                                    : "stopped by an unexpected fault: " + failure));
        }
        return REFUSED;
    }

    private static String oneLine(@Nullable String text) {
        return String.valueOf(text).replaceAll("\\p{Cc}+", " ");
    }

    /** Not {@link System#out}, whose encoding follows the locale and which hides a failure to write. */
    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), false, UTF_8);
    }
}
