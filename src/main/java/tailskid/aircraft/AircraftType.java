package tailskid.aircraft;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fixed part of a status pad, as an aircraft file gives it. Heights are in metres, speeds in hexes a turn. */
public record AircraftType(
        String id,
        String name,
        Side side,
        int minSpeed,
        int maxSpeed,
        int diveSpeed,
        int maxClimb,
        int maxDive,
        int ceiling,
        int damageCapacity,
        ManeuverSchedule maneuver,
        List<Gun> guns,
        @Nullable Integer crew,
        @Nullable Integer year,
        List<Role> roles,
        @Nullable Silhouette silhouette,
        @Nullable String history) {

    /** One point of speed, in km/h. */
    public static final int KMH_PER_SPEED = 18;

    public AircraftType {
        guns = List.copyOf(guns);
        roles = List.copyOf(roles);
    }

    /** The same design under another id. */
    public AircraftType withId(String otherId) {
        return new AircraftType(
                otherId,
                name,
                side,
                minSpeed,
                maxSpeed,
                diveSpeed,
                maxClimb,
                maxDive,
                ceiling,
                damageCapacity,
                maneuver,
                guns,
                crew,
                year,
                roles,
                silhouette,
                history);
    }

    /** Whether it carries an observer, as any type with a gun that is not fixed must. */
    public boolean isTwoSeater() {
        return (crew != null && crew > 1) || guns.stream().anyMatch(gun -> !gun.isFixed());
    }

    /** The damage up to which it flies as well as ever: half its capacity, rounded up. */
    public int halfCapacity() {
        return (damageCapacity + 1) / 2;
    }

    /** Its own silhouette, or the likeliest one if its file names none. */
    public Silhouette outline() {
        if (silhouette != null) {
            return silhouette;
        }
        return isTwoSeater() ? Silhouette.TWO_SEATER : Silhouette.BIPLANE;
    }
}
