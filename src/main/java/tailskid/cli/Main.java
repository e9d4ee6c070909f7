package tailskid.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.FileDescriptor;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import tailskid.common.WarmUp;
import tailskid.store.json.FileException;
import tailskid.store.json.Spelling;
import tailskid.store.library.Library;
import tailskid.store.library.UserFolder;

/** The entry point. It does not extend JavaFX's application class, so the commands need no display. */
public final class Main {
    static final int DONE = 0;
    static final int REFUSED = 1;
    static final int BAD_USAGE = 2;

    private Main() {}

    public static void main(String[] args) {
        // Nearly every command needs the shipped aircraft.
        WarmUp.start(() -> Library.stock().aircraft());
        OutputEncoding encoding = OutputEncoding.here();
        PrintWriter out = new PrintWriter(StandardStream.of(FileDescriptor.out), false, encoding.of("stdout"));
        PrintWriter err = new PrintWriter(StandardStream.of(FileDescriptor.err), false, encoding.of("stderr"));
        System.exit(run(UserFolder::standard, out, err, args));
    }

    /** Runs a command and gives its exit status. */
    static int run(Supplier<UserFolder> user, PrintWriter out, PrintWriter err, String... args) {
        Tailskid tailskid = new Tailskid(user);
        // With no arguments there is nothing to parse, and the window opens sooner without a parser.
        int status = args.length == 0
                ? open(tailskid, err)
                : parser(tailskid, out, err, args).execute(args);
        return flush(err, flush(out, status, err), err);
    }

    private static int open(Tailskid tailskid, PrintWriter err) {
        try {
            tailskid.run();
            return DONE;
        } catch (RuntimeException | VirtualMachineError | LinkageError failure) {
            return report(failure, err);
        }
    }

    private static CommandLine parser(Tailskid tailskid, PrintWriter out, PrintWriter err, String... args) {
        CommandLine line = tailskid.parserFor(args)
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setParameterExceptionHandler((misuse, ignored) -> explain(misuse, err))
                .setExecutionStrategy(parsed -> execute(parsed, err));
        ArgumentWords.teach(line);
        return line;
    }

    private static int execute(CommandLine.ParseResult parsed, PrintWriter err) {
        try {
            return new CommandLine.RunLast().execute(parsed);
        } catch (CommandLine.ExecutionException wrapped) {
            return report(requireNonNullElse(wrapped.getCause(), wrapped), err);
        } catch (StandardStream.WriteFailure | VirtualMachineError | LinkageError failure) {
            return report(failure, err);
        }
    }

    /** Answers the status, which a failure to write may make worse. */
    private static int flush(PrintWriter stream, int status, PrintWriter err) {
        try {
            stream.flush();
            return status;
        } catch (StandardStream.WriteFailure failure) {
            return Math.max(status, report(failure, err));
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
        err.println(PlainTextWriter.oneLine(misuse.getMessage()) + ". " + advice);
        return BAD_USAGE;
    }

    private static int report(Throwable failure, PrintWriter err) {
        StandardStream.WriteFailure unwritten =
                ExceptionUtils.throwableOfType(failure, StandardStream.WriteFailure.class);
        if (unwritten != null && unwritten.isHarmless()) {
            return DONE;
        }
        if (failure instanceof FileException bad) {
            bad.problems().forEach(err::println);
        } else {
            err.println("tailskid: "
                    + PlainTextWriter.oneLine(unwritten == null ? cause(failure) : "the output cannot be written"));
        }
        return REFUSED;
    }

    private static @Nullable String cause(Throwable failure) {
        return failure instanceof Refusal ? failure.getMessage() : "stopped by an unexpected fault: " + failure;
    }
}
