package tailskid.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import tailskid.files.FileException;
import tailskid.files.UserFolder;

/** The entry point. It does not extend JavaFX's application class, so the commands need no display. */
public final class Main {
    static final int DONE = 0;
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
        Words.teach(line);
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
        List<String> near = misuse instanceof CommandLine.UnmatchedArgumentException unmatched
                ? unmatched.getSuggestions()
                : List.of();
        String help = "See \"" + misuse.getCommandLine().getCommandSpec().qualifiedName() + " --help\".";
        err.println(oneLine(misuse.getMessage()).replaceFirst("[.?]?$", "") + ". "
                + (near.isEmpty() ? help : "Did you mean \"" + near.get(0) + "\"?"));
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
