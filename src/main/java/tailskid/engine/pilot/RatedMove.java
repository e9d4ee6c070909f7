package tailskid.engine.pilot;

import java.util.Comparator;

/** A move, and its value after any lookahead. */
record RatedMove(CandidateMove choice, double value) {
    static final Comparator<RatedMove> BEST_FIRST = Comparator.comparingDouble(rated -> -rated.value());
}
