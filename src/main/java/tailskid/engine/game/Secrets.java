package tailskid.engine.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tailskid.common.Lists;
import tailskid.engine.rules.Emplacement;

/**
 * What one side knows and the other does not.
 *
 * @param targets for each mission with a choice, the index of its target in the mission's list
 * @param plots those that are locked, and not yet flown
 */
public record Secrets(List<Emplacement> guns, Map<String, Integer> targets, List<Plot> plots) {

    public static final Secrets NONE = new Secrets(List.of(), Map.of(), List.of());

    public Optional<Plot> plotOf(String aircraft) {
        return Lists.first(plots, plot -> plot.aircraft().equals(aircraft));
    }

    Secrets withPlots(List<Plot> locked) {
        return new Secrets(guns, targets, locked);
    }

    Secrets withGuns(List<Emplacement> placed) {
        return new Secrets(List.copyOf(placed), targets, plots);
    }

    Secrets withTarget(String mission, int target) {
        Map<String, Integer> all = new HashMap<>(targets);
        all.put(mission, target);
        return new Secrets(guns, Map.copyOf(all), plots);
    }
}
