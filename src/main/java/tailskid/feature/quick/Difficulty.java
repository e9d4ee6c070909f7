package tailskid.feature.quick;

import java.util.Locale;
import tailskid.engine.map.Position;
import tailskid.engine.scenario.GunAllowance;

/** How well a practice balloon is guarded. */
public enum Difficulty {
    EASY("Easy", 1, 0, 1_000, false),
    NORMAL("Normal", 3, 2, 700, false),
    HARD("Hard", 5, 4, 500, true);

    private static final int DUMMIES = 3;

    private final String label;
    private final int aa;
    private final int mg;
    private final int altitude;
    private final boolean intercepted;

    Difficulty(String label, int aa, int mg, int altitude, boolean intercepted) {
        this.label = label;
        this.aa = aa;
        this.mg = mg;
        this.altitude = altitude;
        this.intercepted = intercepted;
    }

    /** Its name in files. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String label() {
        return label;
    }

    public String summary() {
        return "The balloon starts at " + Position.metres(altitude) + ". Of " + guns().total() + " positions, "
                + DUMMIES + " are dummies." + (intercepted ? " A scout comes up to intercept." : "");
    }

    GunAllowance guns() {
        return new GunAllowance(aa, mg, DUMMIES);
    }

    int altitude() {
        return altitude;
    }

    boolean isIntercepted() {
        return intercepted;
    }
}
