package tailskid.common;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tailskid.engine.aircraft.Crew;
import tailskid.engine.aircraft.Health;

/** Small turns of phrase that the log, the cards and the command line share. */
public final class Words {

    private Words() {}

    /** "1 hit" or "3 hits". */
    public static String count(long number, String thing) {
        return number + " " + thing + (number == 1 ? "" : thing.endsWith("x") ? "es" : "s");
    }

    /** A chance as a whole percentage that never rounds to a false certainty. */
    public static String percent(double chance) {
        long rounded = Math.round(chance * 100);
        if (rounded == 0 && chance > 1e-9) {
            return "<1%";
        }
        return rounded == 100 && chance < 1 - 1e-9 ? ">99%" : rounded + "%";
    }

    public static String tenths(double number) {
        return String.format(Locale.ROOT, "%.1f", number);
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** "Voss", "Voss and Luke", "Voss, Luke and Wehner". */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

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
        return capitalised(String.join(", ", parts));
    }

    public static String health(Health health) {
        return health.name().toLowerCase(Locale.ROOT);
    }
}
