package tailskid.engine.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tailskid.common.Ruling;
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
    private final @Nullable Function<Trim, Toll> wishes;
    private final Map<Search, Reach> searched = new HashMap<>();

    private record Search(
            Handling handling,
            List<Fireball> fireballs,
            @Nullable Trim wishedFor) {}

    public Navigator(Aircraft aircraft, Sky sky) {
        this(aircraft, sky, null);
    }

    /** A navigator with hexes to seek out or shun at each trim, weighed after the fireballs. */
    public Navigator(Aircraft aircraft, Sky sky, @Nullable Function<Trim, Toll> wishes) {
        this.aircraft = aircraft;
        this.sky = sky;
        this.envelope = new Envelope(aircraft, sky.rules());
        this.wishes = wishes;
    }

    public Envelope envelope() {
        return envelope;
    }

    public Handling handling(Trim trim) {
        return new Handling(envelope.performance().maneuver(), trim.points(), trim.diveHexes());
    }

    /** Every legal ending at a trim, each by a path that keeps clear of fireballs if any does. */
    public List<Ending> endings(Trim trim) {
        Reach reach = reach(trim);
        return legal(trim, reach, 0, reach.size());
    }

    /** The legal endings in one hex. */
    public List<Ending> endingsAt(Trim trim, Hex hex) {
        if (aircraft.hex().distanceTo(hex) > trim.points()) {
            return List.of();
        }
        Reach reach = reach(trim);
        int dq = hex.q() - aircraft.hex().q();
        int dr = hex.r() - aircraft.hex().r();
        return legal(trim, reach, reach.firstAt(dq, dr), reach.endAt(dq, dr));
    }

    /** A move off the map by an edge, if that edge is within reach. */
    public Optional<Move> exit(Trim trim, Edge edge) {
        return Optional.ofNullable(reach(trim).exits().get(edge)).map(path -> Move.of(trim, path));
    }

    /** Lays out a path that may be unfinished. */
    public Ruling<Course> sketch(Trim trim, String path) {
        return Plotter.plot(sky.board(), aircraft.position(), trim, handling(trim), path);
    }

    /** Checks a whole move. */
    public Ruling<Course> plot(Move move) {
        return envelope.trim(move.speed(), move.altitude())
                .then(trim -> sketch(trim, move.path()))
                .then(Plotter::finished)
                .then(this::clearOfOthers);
    }

    /** How the aircraft stands after a legal course: higher than it meant to be, if every ending was blocked. */
    public Flight flightAfter(Course course) {
        Flight flight = course.flight();
        Position end = course.end();
        while (!course.leavesTheMap() && isBlocked(end.hex(), end.altitude())) {
            end = new Position(end.hex(), end.facing(), end.altitude() + Position.ALTITUDE_STEP);
        }
        return new Flight(end, flight.speed(), flight.lastStep(), flight.steady());
    }

    private Ruling<Course> clearOfOthers(Course course) {
        Position end = course.end();
        if (course.leavesTheMap() || !isBlocked(end.hex(), end.altitude()) || isBoxedIn()) {
            return Ruling.allow(course);
        }
        return Ruling.refuse(end.hex() + " is taken at " + Position.metres(end.altitude()));
    }

    private List<Ending> legal(Trim trim, Reach reach, int from, int to) {
        List<Ending> free = unblocked(trim, reach, from, to);
        if (free.isEmpty() && from < to && isBoxedIn()) {
            return IntStream.range(from, to)
                    .mapToObj(i -> new Ending(aircraft.hex(), trim, reach, i))
                    .toList();
        }
        return free;
    }

    private List<Ending> unblocked(Trim trim, Reach reach, int from, int to) {
        List<Hex> taken = sky.takenAt(trim.altitude(), aircraft);
        if (taken.isEmpty()) {
            return reach.endings(aircraft.hex(), trim).subList(from, to);
        }
        List<Ending> endings = new ArrayList<>(to - from);
        for (int i = from; i < to; i++) {
            Ending ending = new Ending(aircraft.hex(), trim, reach, i);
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
        return envelope.trims().stream().allMatch(trim -> {
            Reach reach = reach(trim);
            return unblocked(trim, reach, 0, reach.size()).isEmpty();
        });
    }

    /** Every ending at a trim that stays on the map, whether or not its place is taken. */
    public Reach reach(Trim trim) {
        Handling handling = handling(trim);
        List<Fireball> fireballs = sky.fireballsNear(aircraft.position(), trim);
        Toll wished = wishes == null ? Toll.NONE : wishes.apply(trim);
        boolean indifferent = wished.equals(Toll.NONE);
        if (fireballs.isEmpty() && indifferent && sky.board().distanceToNearestEdge(aircraft.hex()) >= trim.points()) {
            return Reach.inOpenSky(aircraft.facing(), handling);
        }
        Toll toll = (hex, turning) -> Fireball.toll(fireballs, hex) + wished.at(hex, turning);
        return searched.computeIfAbsent(
                new Search(handling, fireballs, indifferent ? null : trim),
                search -> Reach.on(sky.board(), aircraft.position(), handling, toll));
    }
}
