package tailskid.engine.map;

import java.util.Locale;

/** A place in the sky and the way something there points. Altitude is in metres. */
public record Position(Hex hex, Facing facing, int altitude) {

    /** Altitude moves in steps of this many metres. */
    public static final int ALTITUDE_STEP = 50;

    /** An altitude as players read it: "1,500 m". */
    public static String metres(int altitude) {
        return String.format(Locale.ROOT, "%,d m", altitude);
    }

    /** The hundreds of metres in a height, a part counting as a whole. */
    public static int hundreds(int metres) {
        return (Math.abs(metres) + 99) / 100;
    }

    public Hex ahead() {
        return hex.step(facing);
    }

    @Override
    public String toString() {
        return hex + ", facing " + facing + ", " + metres(altitude);
    }
}
