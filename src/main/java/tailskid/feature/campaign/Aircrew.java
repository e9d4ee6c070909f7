package tailskid.feature.campaign;

import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.AircraftType;

/** A machine and the men who fly it today. Plans name it by its pilot's id. */
public record Aircrew(Airman pilot, @Nullable Airman observer, Machine machine, AircraftType type) {
    String id() {
        return pilot.id();
    }
}
