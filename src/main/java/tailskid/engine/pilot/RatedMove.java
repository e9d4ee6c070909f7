package tailskid.engine.pilot;

import java.util.Comparator;

/** A move, and what it is worth when a pilot has looked as far ahead as he will. */
record RatedMove(CandidateMove choice, double value) {
    static final Comparator<RatedMove> BEST_FIRST = Comparator.comparingDouble(rated -> -rated.value());
}
