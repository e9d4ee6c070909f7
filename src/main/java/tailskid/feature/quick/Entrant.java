package tailskid.feature.quick;

import java.util.List;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Rank;
import tailskid.session.Holder;

/**
 * One aircraft of a dogfight.
 *
 * @param pilot empty to name the pilot after whoever holds the seat
 * @param altitude never above the type's ceiling
 */
public record Entrant(AircraftType type, String pilot, Rank rank, int altitude, Holder holder) {

    private static final int USUAL_ALTITUDE = 1_500;
    private static final List<Integer> ALTITUDES =
            List.of(300, 500, 1_000, 1_250, USUAL_ALTITUDE, 1_750, 2_000, 2_500, 3_000, 4_000, 5_000);

    public Entrant {
        altitude = Math.min(altitude, type.ceiling());
    }

    static Entrant of(AircraftType type, Holder holder) {
        return new Entrant(type, "", Rank.NONE, USUAL_ALTITUDE, holder);
    }

    /** The heights at which it may start. */
    public List<Integer> altitudes() {
        return ALTITUDES.stream()
                .map(height -> Math.min(height, type.ceiling()))
                .distinct()
                .toList();
    }

    public Entrant with(AircraftType other) {
        return new Entrant(other, pilot, rank, altitude, holder);
    }

    public Entrant with(Rank other) {
        return new Entrant(type, pilot, other, altitude, holder);
    }

    public Entrant named(String other) {
        return new Entrant(type, other, rank, altitude, holder);
    }

    public Entrant at(int height) {
        return new Entrant(type, pilot, rank, height, holder);
    }

    Entrant heldBy(Holder other) {
        return new Entrant(type, pilot, rank, altitude, other);
    }

    /** Another of the same type at the same height, for the computer. */
    Entrant wingman() {
        return of(type, Holder.COMPUTER).at(altitude);
    }
}
