package tailskid.feature.workshop.proving;

import tailskid.engine.analysis.Interval;
import tailskid.engine.analysis.Tally;

/** How a game ends for the type being proved. */
public enum Outcome {
    WIN("Win"),
    DRAW("Draw"),
    LOSS("Loss");

    private final String label;

    Outcome(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    public int count(Tally tally) {
        return switch (this) {
            case WIN -> tally.firstWins();
            case DRAW -> tally.draws();
            case LOSS -> tally.secondWins();
        };
    }

    public Interval share(Tally tally) {
        return tally.share(count(tally));
    }
}
