package tailskid.engine.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tailskid.engine.rules.Emplacement;

/**
 * What one side knows and the other does not.
 *
 * @param targets for each mission with a choice, the index of its target in the mission's list
 */
public record Secrets(List<Emplacement> guns, Map<String, Integer> targets) {

    public static final Secrets NONE = new Secrets(List.of(), Map.of());

    Secrets withGuns(List<Emplacement> placed) {
        return new Secrets(List.copyOf(placed), targets);
    }

    Secrets withTarget(String mission, int target) {
        Map<String, Integer> all = new HashMap<>(targets);
        all.put(mission, target);
        return new Secrets(guns, Map.copyOf(all));
    }
}
