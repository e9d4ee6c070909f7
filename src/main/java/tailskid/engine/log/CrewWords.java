package tailskid.engine.log;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tailskid.common.Words;
import tailskid.engine.aircraft.Crew;
import tailskid.engine.aircraft.Health;

/** What has become of a crew, in words. */
public final class CrewWords {
    private CrewWords() {}

    /** How a crew has fared, or nothing if all are well and free. */
    public static String fate(Crew crew) {
        List<String> parts = new ArrayList<>();
        if (crew.pilot() != Health.UNHURT) {
            parts.add("pilot " + health(crew.pilot()));
        }
        if (crew.observer() != null && crew.observer() != Health.UNHURT) {
            parts.add("observer " + health(crew.observer()));
        }
        if (crew.captured()) {
            parts.add("captured");
        }
        return Words.capitalised(String.join(", ", parts));
    }

    static String health(Health health) {
        return health.name().toLowerCase(Locale.ROOT);
    }
}
