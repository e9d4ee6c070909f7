package tailskid.feature.campaign;

import java.util.List;
import tailskid.engine.aircraft.Side;

/**
 * A mission that has taken place.
 *
 * @param job the mission as scheduled; the name is a stored key
 * @param sorties those of both sides
 */
public record FlownMission(ScheduledMission job, boolean completed, List<SortieRecord> sorties) {
    public FlownMission {
        sorties = List.copyOf(sorties);
    }

    public List<SortieRecord> sorties(Side side) {
        return sorties.stream().filter(sortie -> sortie.side() == side).toList();
    }

    public long losses(Side side) {
        return sorties(side).stream()
                .filter(sortie -> sortie.ending().isDowned())
                .count();
    }

    public boolean wasIntercepted() {
        return !sorties(Side.GERMAN).isEmpty();
    }

    public Sighting sighting() {
        return Sighting.of(sorties(Side.ALLIED).size(), job.altitude());
    }
}
