package tailskid.store.json;

import java.util.List;
import java.util.stream.Collectors;

/** A file cannot be found, read or written. The message, a line for each problem, is fit to show a player. */
public final class FileException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    public FileException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    public FileException(Object file, String cause, String remedy) {
        this(List.of(Problem.of(file, cause, remedy)));
    }

    public List<Problem> problems() {
        return problems;
    }
}
