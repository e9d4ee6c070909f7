package tailskid.feature.campaign;

import java.util.Optional;
import tailskid.engine.aircraft.Side;

/** What a campaign is waiting for. */
public enum Phase {
    ALLIED_PLAN("the Allied plan"),
    GERMAN_PLAN("the German plan"),
    INTERCEPTION("the German answer to a sighting"),
    FIGHT("a fight to end"),
    EVENING("the next day"),
    OVER("nothing more");

    private final String awaited;

    Phase(String awaited) {
        this.awaited = awaited;
    }

    /** The side that decides in secret. Both sides watch the other phases. */
    public Optional<Side> decider() {
        return switch (this) {
            case ALLIED_PLAN -> Optional.of(Side.ALLIED);
            case GERMAN_PLAN, INTERCEPTION -> Optional.of(Side.GERMAN);
            case FIGHT, EVENING, OVER -> Optional.empty();
        };
    }

    String refusal() {
        return "the campaign is waiting for " + awaited;
    }
}
