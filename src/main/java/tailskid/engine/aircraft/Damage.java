package tailskid.engine.aircraft;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an aircraft has suffered.
 *
 * @param lastHitBy the enemy aircraft that would be credited if it went down now
 */
public record Damage(
        int hits, List<Critical> criticals, @Nullable String lastHitBy) {

    public static final Damage NONE = new Damage(0, List.of(), null);

    public Damage {
        criticals = List.copyOf(criticals);
    }

    public boolean has(Critical critical) {
        return criticals.contains(critical);
    }

    public Damage plus(int moreHits) {
        return new Damage(hits + moreHits, criticals, lastHitBy);
    }

    public Damage plus(Critical critical) {
        return new Damage(
                hits, Stream.concat(criticals.stream(), Stream.of(critical)).toList(), lastHitBy);
    }

    public Damage creditedTo(String aircraft) {
        return new Damage(hits, criticals, aircraft);
    }
}
