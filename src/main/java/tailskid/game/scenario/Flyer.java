package tailskid.game.scenario;

import org.jspecify.annotations.Nullable;
import tailskid.aircraft.Rank;

/**
 * An aircraft and its pilot in a scenario.
 *
 * @param type the id of its aircraft type
 * @param callsign the short name on its tag and in the log
 * @param replaces another aircraft of its side: this one comes only once that one is downed
 */
public record Flyer(
        String id,
        String type,
        String pilot,
        String callsign,
        Rank rank,
        Start start,
        boolean mayFireAtBalloons,
        @Nullable String replaces) {}
