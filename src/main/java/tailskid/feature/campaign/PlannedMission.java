package tailskid.feature.campaign;

import java.util.List;

/**
 * A line of the Allied planning sheet.
 *
 * @param job the mission to fly; the name is a stored key
 * @param flight the ids of its pilots
 */
public record PlannedMission(ScheduledMission job, boolean scratched, List<String> flight) {
    public PlannedMission {
        flight = List.copyOf(flight);
    }

    /** A mission with nobody on it yet. */
    public static PlannedMission blank(ScheduledMission job) {
        return new PlannedMission(job, false, List.of());
    }

    public static PlannedMission scratch(ScheduledMission job) {
        return new PlannedMission(job, true, List.of());
    }

    public PlannedMission with(List<String> otherFlight) {
        return new PlannedMission(job, false, otherFlight);
    }

    Sighting sighting() {
        return Sighting.of(flight.size(), job.altitude());
    }
}
