package tailskid.engine.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.Aerobatic;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Flight;
import tailskid.engine.map.Edge;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;

/** The moves open to one aircraft in the sky as it stands. The referee, the planner and the pilots all ask here. */
public final class Navigator {

    private final Aircraft aircraft;
    private final Sky sky;
    private final Envelope envelope;
    private final @Nullable Function<SpeedAndHeight, HexCost> extraCosts;
    private final BoundedCache<Search, Reach> cache = new BoundedCache<>(6 * BoundedCache.MEGABYTE, Reach::bytes);
    private long stepsSearched;

    private record Search(
            Handling handling,
            List<Fireball> fireballs,
            @Nullable SpeedAndHeight costedAt) {}

    public Navigator(Aircraft aircraft, Sky sky) {
        this(aircraft, sky, null);
    }

    /** With extra hex costs for each speed and height. Avoiding fireballs still comes first. */
    public Navigator(Aircraft aircraft, Sky sky, @Nullable Function<SpeedAndHeight, HexCost> extraCosts) {
        this.aircraft = aircraft;
        this.sky = sky;
        this.envelope = new Envelope(aircraft, sky.rules(), sky.moveLength());
        this.extraCosts = extraCosts;
    }

    public Envelope envelope() {
        return envelope;
    }

    public Handling handling(SpeedAndHeight speedAndHeight) {
        return new Handling(envelope.performance().maneuver(), speedAndHeight.points(), speedAndHeight.diveHexes());
    }

    /** Every legal ending at a speed and height, each by a path that keeps clear of fireballs if any does. */
    public List<Ending> endings(SpeedAndHeight speedAndHeight) {
        Reach reach = reach(speedAndHeight);
        return legal(speedAndHeight, reach, 0, reach.size());
    }

    /** The legal endings in one hex. */
    public List<Ending> endingsAt(SpeedAndHeight speedAndHeight, Hex hex) {
        if (aircraft.hex().distanceTo(hex) > speedAndHeight.points()) {
            return List.of();
        }
        Reach reach = reach(speedAndHeight);
        int dq = hex.q() - aircraft.hex().q();
        int dr = hex.r() - aircraft.hex().r();
        return legal(speedAndHeight, reach, reach.firstAt(dq, dr), reach.endAt(dq, dr));
    }

    /** A move off the map by an edge, if that edge is within reach. */
    public Optional<Move> exit(SpeedAndHeight speedAndHeight, Edge edge) {
        return Optional.ofNullable(reach(speedAndHeight).exits().get(edge)).map(path -> Move.of(speedAndHeight, path));
    }

    public Aerobatics aerobatics() {
        return new Aerobatics(aircraft, sky);
    }

    /** Lays out a path that may be unfinished. */
    public Ruling<Course> sketch(SpeedAndHeight speedAndHeight, String path) {
        return PathPlotter.plot(sky.board(), aircraft.position(), speedAndHeight, handling(speedAndHeight), path);
    }

    /** Checks a whole move. */
    public Ruling<Course> plot(Move move) {
        Aerobatic aerobatic = move.aerobatic();
        if (aerobatic != null) {
            return aerobatics()
                    .course(aerobatic)
                    .then(course -> course.move().equals(move)
                            ? Ruling.allow(course)
                            : Ruling.refuse("an aerobatic sets its own speed and height, and has no path"));
        }
        return envelope.speedAndHeight(move.speed(), move.altitude())
                .then(speedAndHeight -> sketch(speedAndHeight, move.path()))
                .then(PathPlotter::finished)
                .then(this::clearOfOthers);
    }

    /** How the aircraft stands after a legal course: higher than it meant to be, if every ending was blocked. */
    public Flight flightAfter(Course course) {
        Flight flight = course.flight();
        Position end = course.end();
        while (!course.leavesTheMap() && isBlocked(end.hex(), end.altitude())) {
            end = new Position(end.hex(), end.facing(), end.altitude() + Position.ALTITUDE_STEP);
        }
        return new Flight(end, flight.speed(), flight.lastStep(), flight.steady(), flight.aerobatic());
    }

    private Ruling<Course> clearOfOthers(Course course) {
        Position end = course.end();
        if (course.leavesTheMap() || !isBlocked(end.hex(), end.altitude()) || isBoxedIn()) {
            return Ruling.allow(course);
        }
        return Ruling.refuse(end.hex() + " is taken at " + Position.metres(end.altitude()));
    }

    private List<Ending> legal(SpeedAndHeight speedAndHeight, Reach reach, int from, int to) {
        List<Ending> free = unblocked(speedAndHeight, reach, from, to);
        if (free.isEmpty() && from < to && isBoxedIn()) {
            return IntStream.range(from, to)
                    .mapToObj(i -> new Ending(aircraft.hex(), speedAndHeight, reach, i))
                    .toList();
        }
        return free;
    }

    private List<Ending> unblocked(SpeedAndHeight speedAndHeight, Reach reach, int from, int to) {
        List<Hex> taken = sky.takenAt(speedAndHeight.altitude(), aircraft);
        if (taken.isEmpty()) {
            return reach.endings(aircraft.hex(), speedAndHeight).subList(from, to);
        }
        List<Ending> endings = new ArrayList<>(to - from);
        for (int i = from; i < to; i++) {
            Ending ending = new Ending(aircraft.hex(), speedAndHeight, reach, i);
            if (!taken.contains(ending.hex())) {
                endings.add(ending);
            }
        }
        return endings;
    }

    private boolean isBlocked(Hex hex, int altitude) {
        return sky.takenAt(altitude, aircraft).contains(hex);
    }

    private boolean isBoxedIn() {
        return envelope.speedsAndHeights().stream().allMatch(speedAndHeight -> {
            Reach reach = reach(speedAndHeight);
            return unblocked(speedAndHeight, reach, 0, reach.size()).isEmpty();
        });
    }

    /** Every ending at a speed and height that stays on the map, whether or not its place is taken. */
    public Reach reach(SpeedAndHeight speedAndHeight) {
        Handling handling = handling(speedAndHeight);
        List<Fireball> fireballs = sky.fireballsNear(aircraft.position(), speedAndHeight);
        HexCost extra = extraCosts == null ? HexCost.NONE : extraCosts.apply(speedAndHeight);
        boolean noExtraCost = extra.equals(HexCost.NONE);
        if (fireballs.isEmpty()
                && noExtraCost
                && sky.board().distanceToNearestEdge(aircraft.hex()) >= speedAndHeight.points()) {
            return Reach.inOpenSky(aircraft.facing(), handling);
        }
        HexCost hexCost = (hex, turning) -> Fireball.hexCost(fireballs, hex) + extra.at(hex, turning);
        return cache.get(new Search(handling, fireballs, noExtraCost ? null : speedAndHeight), search -> {
            Reach reach = Reach.on(sky.board(), aircraft.position(), handling, hexCost);
            stepsSearched += reach.steps();
            return reach;
        });
    }

    /** How much searching of the real map it has done so far, for a caller that must bound its effort. */
    public long stepsSearched() {
        return stepsSearched;
    }
}
