package tailskid.feature.campaign;

import java.util.List;
import tailskid.engine.aircraft.Side;

/**
 * A mission that has taken place.
 *
 * @param sorties those of both sides
 */
public record Flown(Job job, boolean completed, List<Logged> sorties) {
    public Flown {
        sorties = List.copyOf(sorties);
    }

    public List<Logged> sorties(Side side) {
        return sorties.stream().filter(sortie -> sortie.side() == side).toList();
    }

    public boolean wasIntercepted() {
        return !sorties(Side.GERMAN).isEmpty();
    }

    public Sighting sighting() {
        return Sighting.of(sorties(Side.ALLIED).size(), job.altitude());
    }
}
