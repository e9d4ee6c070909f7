package tailskid.feature.campaign;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A campaign as the Germans see it. It cannot hold the Allied schedule or plan.
 *
 * @param flights those planned and still on the ground
 * @param sighting the mission that waits for an answer
 */
public record GermanView(
        Bulletin bulletin,
        List<Aircrew> ready,
        List<List<String>> flights,
        @Nullable Sighting sighting) {
    public List<Aircrew> crews(List<String> flight) {
        return ready.stream().filter(crew -> flight.contains(crew.id())).toList();
    }
}
