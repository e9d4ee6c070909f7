package tailskid.engine.aircraft;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tailskid.common.Lists;

/**
 * The fixed part of a status pad, as an aircraft file gives it. Heights are in metres, speeds in hexes a turn.
 *
 * @param handSet whether a player typed its values, which therefore need not be those of anything that could fly
 */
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
        @Nullable String history,
        boolean handSet) {

    /** One point of speed, in km/h. */
    public static final int KMH_PER_SPEED = 18;

    public AircraftType {
        guns = List.copyOf(guns);
        roles = List.copyOf(roles);
    }

    /** The same design under another id. */
    public AircraftType withId(String otherId) {
        return copy(otherId, handSet);
    }

    /** The same pad, marked as typed in by a player. */
    public AircraftType asHandSet() {
        return copy(id, true);
    }

    private AircraftType copy(String otherId, boolean typedIn) {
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
                history,
                typedIn);
    }

    /** Whether it carries an observer, as any type with a gun that is not fixed must. */
    public boolean isTwoSeater() {
        return (crew != null && crew > 1) || Lists.any(guns, gun -> !gun.isFixed());
    }

    /** Its name, with a warning if its values were typed in and need not be fair. */
    public String markedName() {
        return handSet ? name + " (hand-set)" : name;
    }

    /** Such as "Allied single-seater, 1917". */
    public String summary() {
        return side.adjective()
                + (isTwoSeater() ? " two-seater" : " single-seater")
                + (year == null ? "" : ", " + year)
                + (handSet ? ", hand-set" : "");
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
