package tailskid.session.plan;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.SideView;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Ending;
import tailskid.engine.rules.FiringRole;
import tailskid.engine.rules.Gunnery;
import tailskid.engine.rules.Navigator;
import tailskid.engine.rules.RuleTables;
import tailskid.engine.rules.Sky;
import tailskid.engine.rules.SpeedAndHeight;

/** Finds where an aircraft could fire from in its next move. It shares nothing, so it may run on any thread. */
public final class ShotFinder {

    private static final int LISTED_FOR_ONE_TARGET = 3;

    /** The most endings that a survey tries, times the guns. Only a very agile aircraft with many guns has more. */
    private static final int MOST_SHOTS = 90_000;

    private final SideView view;
    private final Aircraft aircraft;
    private final Navigator navigator;
    private final FiringRole firingRole;
    private final List<Position> targets;
    private final RuleTables.GunneryTable table;

    /** The outcome of a search over every speed and altitude: a short list, and each altitude with any shot. */
    public record Survey(List<FiringPass> best, Set<Integer> altitudes) {}

    public ShotFinder(SideView view, Aircraft aircraft) {
        this(view, aircraft, view.navigator(aircraft));
    }

    ShotFinder(SideView view, Aircraft aircraft, Navigator navigator) {
        this.view = view;
        this.aircraft = aircraft;
        this.navigator = navigator;
        this.firingRole = view.battle().firingRole(aircraft);
        this.table = view.battle().rules().tables().gunnery();
        Sky sky = view.battle().sky();
        Side enemy = aircraft.side().enemy();
        this.targets = Stream.concat(
                        sky.flying(enemy).stream()
                                .filter(it -> !view.battle()
                                        .turnOrder()
                                        .movesBeforeFire(view.battle().segment(), it))
                                .map(Aircraft::position),
                        sky.balloons().stream()
                                .filter(balloon -> balloon.isAloft() && balloon.side() == enemy)
                                .map(balloon -> new Position(balloon.hex(), Facing.E, balloon.altitude())))
                .toList();
    }

    public Survey survey() {
        List<SpeedAndHeight> hopeful = Lists.filtered(navigator.envelope().searchable(), it -> !near(it).isEmpty());
        int most = MOST_SHOTS / Math.max(1, hopeful.size() * aircraft.guns().size());
        // One at a time, since an ending keeps its whole reach in memory.
        List<FiringPass> all = hopeful.stream()
                .flatMap(it -> passes(nearest(bearing(it), most)).stream())
                .toList();
        Map<String, Integer> listed = new HashMap<>();
        List<FiringPass> best = bestInEachHex(all);
        boolean oneTarget =
                best.stream().map(it -> it.prospect().target()).distinct().count() == 1;
        return new Survey(
                best.stream()
                        .filter(it -> oneTarget
                                || listed.merge(it.prospect().target(), 1, Integer::sum) <= LISTED_FOR_ONE_TARGET)
                        .limit(Advice.LISTED)
                        .toList(),
                all.stream().map(it -> it.speedAndHeight().altitude()).collect(Collectors.toUnmodifiableSet()));
    }

    /** The best firing position in each hex at one speed and height, the best first. */
    List<FiringPass> at(SpeedAndHeight speedAndHeight) {
        return passes(bearing(speedAndHeight));
    }

    /** The endings at which a gun points at a target. This cheap filter spares most endings the full test. */
    private List<Ending> bearing(SpeedAndHeight speedAndHeight) {
        List<Position> near = near(speedAndHeight);
        return near.isEmpty()
                ? List.of()
                : Lists.filtered(
                        navigator.endings(speedAndHeight), ending -> Lists.any(near, target -> bears(ending, target)));
    }

    private List<Position> near(SpeedAndHeight speedAndHeight) {
        return Lists.filtered(
                targets,
                target -> !speedAndHeight.isLanding()
                        && Math.abs(target.altitude() - speedAndHeight.altitude()) <= table.maxAltitudeGap()
                        && aircraft.hex().distanceTo(target.hex()) <= speedAndHeight.points() + table.maxRange());
    }

    private boolean bears(Ending ending, Position target) {
        Hex hex = ending.hex();
        return hex.distanceTo(target.hex()) <= table.maxRange()
                && Lists.any(
                        aircraft.type().guns(),
                        gun -> firingRole.covers(gun.mount(), hex, ending.facing(), target.hex()));
    }

    /** At most so many of some endings: those nearest to a target. */
    private List<Ending> nearest(List<Ending> endings, int most) {
        if (endings.size() <= most) {
            return endings;
        }
        Map<Integer, List<Ending>> byRange = endings.stream()
                .collect(Collectors.groupingBy(this::rangeToNearest, TreeMap::new, Collectors.toList()));
        return byRange.values().stream().flatMap(List::stream).limit(most).toList();
    }

    private int rangeToNearest(Ending ending) {
        int range = Integer.MAX_VALUE;
        for (Position target : targets) {
            range = Math.min(
                    range,
                    Gunnery.range(target, ending.hex(), ending.speedAndHeight().altitude()));
        }
        return range;
    }

    private List<FiringPass> passes(List<Ending> endings) {
        return bestInEachHex(endings.stream()
                .filter(ending -> !Prospect.certain(view.battle(), aircraft.with(ending.flight()))
                        .isEmpty())
                .map(ending -> new Forecast(
                        view, aircraft, navigator, navigator.plot(ending.move()).orThrow()))
                .flatMap(forecast -> FiringPass.of(forecast).stream())
                .toList());
    }

    /** Ties go to the position under fewer threats, then to more speed and height. */
    private static List<FiringPass> bestInEachHex(List<FiringPass> positions) {
        record Ranked(FiringPass position, double merit, int threats) {}
        Set<Hex> seen = new HashSet<>();
        return positions.stream()
                .map(it -> new Ranked(it, it.merit(), it.forecast().threats().size()))
                .sorted(Comparator.comparingDouble(Ranked::merit)
                        .thenComparingInt(it -> -it.threats())
                        .thenComparingInt(it -> it.position().speedAndHeight().speed())
                        .thenComparingInt(it -> it.position().speedAndHeight().altitude())
                        .reversed())
                .map(Ranked::position)
                .filter(position -> seen.add(position.position().hex()))
                .toList();
    }
}
