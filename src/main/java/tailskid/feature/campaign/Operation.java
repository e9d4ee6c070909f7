package tailskid.feature.campaign;

import java.util.List;

/**
 * A line of the Allied planning sheet.
 *
 * @param flight the ids of its pilots
 */
public record Operation(Job job, boolean scratched, List<String> flight) {
    public Operation {
        flight = List.copyOf(flight);
    }

    /** A mission with nobody on it yet. */
    public static Operation blank(Job job) {
        return new Operation(job, false, List.of());
    }

    public static Operation scratch(Job job) {
        return new Operation(job, true, List.of());
    }

    public Operation with(List<String> otherFlight) {
        return new Operation(job, false, otherFlight);
    }

    public Sighting sighting() {
        return Sighting.of(flight.size(), job.altitude());
    }
}
