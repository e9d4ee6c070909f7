package tailskid.engine.rules;

import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.Aerobatic;

/**
 * A move as a player gives it. The path is written with F (enter the hex ahead), L and R (turn one hexside).
 *
 * @param aerobatic flown in place of the path, which is then empty
 */
public record Move(
        int speed, int altitude, String path, @Nullable Aerobatic aerobatic) {
    public Move(int speed, int altitude, String path) {
        this(speed, altitude, path, null);
    }

    public static Move of(SpeedAndHeight speedAndHeight, String path) {
        return new Move(speedAndHeight.speed(), speedAndHeight.altitude(), path);
    }
}
