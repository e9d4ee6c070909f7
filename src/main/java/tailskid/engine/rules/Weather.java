package tailskid.engine.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;

/**
 * The sun and the clouds.
 *
 * @param sun the direction in which it lies, or null if it plays no part
 */
public record Weather(@Nullable Facing sun, List<Cloud> clouds) {
    public static final Weather NONE = new Weather(null, List.of());

    public Weather {
        clouds = List.copyOf(clouds);
    }

    public boolean hides(Aircraft aircraft) {
        return hides(aircraft.hex(), aircraft.altitude());
    }

    public boolean hides(Hex hex, int altitude) {
        for (int i = 0; i < clouds.size(); i++) {
            if (clouds.get(i).contains(hex, altitude)) {
                return true;
            }
        }
        return false;
    }

    /** Whether any cloud lies between an altitude and the ground. */
    public boolean coversTheGround(Hex hex, int altitude) {
        return Lists.any(
                clouds, cloud -> cloud.base() <= altitude && cloud.hexes().contains(hex));
    }

    /** Whether one place is in the sun of another: higher, and on the sun's side of it. */
    public boolean isInTheSunOf(Hex hex, int altitude, Hex other, int otherAltitude) {
        return sun != null && altitude > otherAltitude && other.hasInWedge(sun, hex);
    }

    /** What the sun does to a shot from one place at an aircraft in another. */
    public List<Modifier> glare(Hex from, int altitude, Position target, Rules rules) {
        RuleTables.WeatherTable table = rules.tables().weather();
        if (isInTheSunOf(from, altitude, target.hex(), target.altitude())) {
            return List.of(new Modifier(table.outOfTheSun(), Modifier.Reason.OUT_OF_THE_SUN));
        }
        return isInTheSunOf(target.hex(), target.altitude(), from, altitude)
                ? List.of(new Modifier(table.intoTheSun(), Modifier.Reason.INTO_THE_SUN))
                : List.of();
    }
}
