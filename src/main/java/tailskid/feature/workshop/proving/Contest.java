package tailskid.feature.workshop.proving;

import tailskid.engine.aircraft.Side;
import tailskid.engine.analysis.Series;

/**
 * One question for the proving ground. The type being proved is the series' first contestant.
 *
 * @param id that of the opponent's type, or of the mission's scenario
 * @param title the opponent's name, or the kind of mission
 * @param enemy the side whose badge the opponent wears
 * @param altitude where the type starts
 * @param why a sentence drawn from the pads
 */
public record Contest(Arena arena, String id, String title, Side enemy, int altitude, String why, Series series) {
    /** Whether another contest is the same one, for another version of the design. */
    boolean matches(Contest other) {
        return arena == other.arena && id.equals(other.id);
    }
}
