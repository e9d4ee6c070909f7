package tailskid.ui.battle;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Battle;
import tailskid.engine.map.Hex;
import tailskid.session.plan.Planner;

/** Which hexes the camera should have in view. Showing everything would leave the fight too small to read. */
public final class Framing {

    private static final int ROUND_A_TARGET = 2;
    private static final int HEART_OF_REACH = 5;

    /** Within this distance a target is shown; within the shorter one, the fight is on. */
    private static final int IN_SIGHT = 20;

    private static final int IN_CONTACT = 9;

    private Framing() {}

    /** Every aircraft in the air. */
    public static List<Hex> ofAll(Battle battle) {
        return around(battle.sky().flying().stream().map(Aircraft::hex)).toList();
    }

    /**
     * The nearest targets and the middle of the reach; on the way to a fight, also the part of the reach that leads
     * there.
     */
    static List<Hex> ofChoices(Planner planner, List<Bearings.Sighting> sightings) {
        Hex here = planner.aircraft().hex();
        List<Hex> targets = sightings.stream()
                .map(Bearings.Sighting::hex)
                .sorted(Comparator.comparingInt(here::distanceTo))
                .toList();
        if (targets.isEmpty()) {
            return Stream.concat(planner.reach().keySet().stream(), around(Stream.of(here)))
                    .toList();
        }
        Hex nearest = targets.get(0);
        int gap = here.distanceTo(nearest);
        Stream<Hex> reach = planner.reach().keySet().stream()
                .filter(hex ->
                        gap <= IN_CONTACT ? hex.distanceTo(here) <= HEART_OF_REACH : hex.distanceTo(nearest) < gap);
        Stream<Hex> shown =
                targets.stream().filter(hex -> hex.distanceTo(here) <= Math.min(IN_SIGHT, gap + HEART_OF_REACH));
        return Stream.concat(reach, around(Stream.concat(Stream.of(here), shown)))
                .toList();
    }

    /** A planned path, and what it fires at. */
    static List<Hex> ofPlan(Planner planner) {
        List<Hex> hexes = new ArrayList<>(planner.course().hexes());
        hexes.add(planner.aircraft().hex());
        hexes.addAll(planner.course().end().hex().within(1));
        planner.targeting().chosen().forEach(prospect -> hexes.add(prospect.targetHex()));
        return hexes;
    }

    private static Stream<Hex> around(Stream<Hex> hexes) {
        return hexes.flatMap(hex -> hex.within(ROUND_A_TARGET).stream());
    }
}
