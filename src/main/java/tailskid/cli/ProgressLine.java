package tailskid.cli;

import java.io.PrintWriter;

/** Tells how far a batch has got: on a terminal in one line that is redrawn, and elsewhere in a line for each tenth. */
record ProgressLine(PrintWriter err, int games, boolean terminal) {
    private static final int LEAST_STRIDE = 10;

    void show(int played) {
        String line = played + " of " + games + " games played";
        if (terminal) {
            err.print(played < games ? "\r" + line : "\r" + " ".repeat(line.length()) + "\r");
        } else if (played < games && played % Math.max(LEAST_STRIDE, games / 10) == 0) {
            err.println(line);
        }
        err.flush();
    }
}
