package tailskid.engine.pilot;

import java.util.Comparator;

/** A move, and what it is worth when a pilot has looked as far ahead as he will. */
record Rated(Choice choice, double value) {
    static final Comparator<Rated> BEST_FIRST = Comparator.comparingDouble(rated -> -rated.value());
}
