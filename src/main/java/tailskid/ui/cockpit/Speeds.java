package tailskid.ui.cockpit;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the throttle shows.
 *
 * @param min the type's lowest speed
 * @param max the type's top speed
 * @param currentMax the top speed that damage has left
 * @param last that of the last move, or {@link Flight#ANY_SPEED}
 * @param chosen null while nobody is planning a move
 */
public record Speeds(
        int min,
        int max,
        int currentMax,
        int last,
        Set<Integer> legal,
        @Nullable Integer chosen) {
    public Speeds {
        legal = Set.copyOf(legal);
    }

    /** Where the needle rests: on the chosen speed, or else on the last. */
    int indicated() {
        return chosen == null ? last : chosen;
    }
}
