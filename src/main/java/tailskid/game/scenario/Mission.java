package tailskid.game.scenario;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tailskid.map.Hex;

/**
 * Work for some of a side's aircraft.
 *
 * @param targets one is the target; from several the side chooses in secret; none means the enemy's trench line
 * @param needed trench hexes or spotting moves, where the rules' own number is not wanted
 */
public record Mission(
        String id,
        Kind kind,
        List<String> aircraft,
        List<Target> targets,
        @Nullable Integer needed) {

    /** The four kinds of work. */
    public enum Kind {
        PHOTO("Photo reconnaissance", true),
        BOMBING("Tactical bombing", false),
        STRAFING("Trench strafing", false),
        SPOTTING("Artillery spotting", true);

        private final String label;
        private final boolean broughtHome;

        Kind(String label, boolean broughtHome) {
            this.label = label;
            this.broughtHome = broughtHome;
        }

        public String label() {
            return label;
        }

        /** Whether the work counts only once the aircraft is home. */
        public boolean mustBeBroughtHome() {
            return broughtHome;
        }
    }

    /** A road to photograph, or a single hex to bomb or to spot for. */
    public record Target(String name, List<Hex> hexes) {}

    public Mission {
        aircraft = List.copyOf(aircraft);
        targets = List.copyOf(targets);
    }

    public boolean hasSecretTarget() {
        return targets.size() > 1;
    }
}
