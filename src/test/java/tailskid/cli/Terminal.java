package tailskid.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import tailskid.store.library.UserFolder;

/** Runs the command line for the tests of other packages, in a user folder of their choice. */
public record Terminal(Path home) {

    /** The standard output of a command that must exit with this status. */
    public String output(int status, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int actual = Main.run(() -> new UserFolder(home), new PrintWriter(out), new PrintWriter(err), args);
        assertThat(actual).as(err.toString()).isEqualTo(status);
        return out.toString();
    }
}
