package tailskid.engine.game;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.rules.Initiative;
import tailskid.engine.rules.Sky;

/**
 * What everybody knows of the plots of a round.
 *
 * @param tails as they were judged when the round began
 * @param locked the aircraft whose plots are locked
 * @param shown the plots of quarries, once their tailers may see them
 */
public record Plotting(List<Tail> tails, List<String> locked, List<Plot> shown) {
    static final Plotting NONE = new Plotting(List.of(), List.of(), List.of());

    /** One aircraft on the tail of another, whose plot it will see before it makes its own. */
    public record Tail(String pursuer, String quarry) {}

    /** Each aircraft's nearest quarry. In a ring, nobody is tailing. */
    public static List<Tail> tailsIn(Sky sky) {
        Map<String, String> quarries = new LinkedHashMap<>();
        for (Aircraft pursuer : sky.flying()) {
            new Initiative(sky).quarry(pursuer).ifPresent(quarry -> quarries.put(pursuer.id(), quarry.id()));
        }
        List<Tail> tails = new ArrayList<>();
        quarries.forEach((pursuer, quarry) -> {
            if (!isInARing(pursuer, quarries)) {
                tails.add(new Tail(pursuer, quarry));
            }
        });
        return List.copyOf(tails);
    }

    private static boolean isInARing(String aircraft, Map<String, String> quarries) {
        String ahead = quarries.get(aircraft);
        for (int steps = 0; ahead != null && !ahead.equals(aircraft) && steps < quarries.size(); steps++) {
            ahead = quarries.get(ahead);
        }
        return aircraft.equals(ahead);
    }

    public Optional<String> quarryOf(String pursuer) {
        return Lists.first(tails, tail -> tail.pursuer().equals(pursuer)).map(Tail::quarry);
    }

    public List<String> pursuersOf(String quarry) {
        return Lists.mapped(Lists.filtered(tails, tail -> tail.quarry().equals(quarry)), Tail::pursuer);
    }

    public boolean isShown(String aircraft) {
        return Lists.any(shown, plot -> plot.aircraft().equals(aircraft));
    }

    /** Whether an aircraft is in the present wave, and has yet to lock its plot. */
    public boolean isDue(String aircraft) {
        return !locked.contains(aircraft)
                && quarryOf(aircraft).map(this::isShown).orElse(true);
    }

    Plotting locking(String aircraft) {
        return new Plotting(tails, Lists.plus(locked, aircraft), shown);
    }

    Plotting showing(Plot plot) {
        return new Plotting(tails, locked, Lists.plus(shown, plot));
    }
}
