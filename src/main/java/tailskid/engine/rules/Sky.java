package tailskid.engine.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Board;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;

/**
 * Everything that is or was in the air, over a map and under a set of rules.
 *
 * @param moveLength that of the moves now to be made
 * @param turnsInCloud an aircraft's id, once for each turn running that it has ended inside a cloud
 */
public record Sky(
        Rules rules,
        Board board,
        List<Aircraft> aircraft,
        List<Balloon> balloons,
        List<Fireball> fireballs,
        Weather weather,
        MoveLength moveLength,
        List<String> turnsInCloud) {
    /** As a game begins. */
    public Sky(Rules rules, Board board, List<Aircraft> aircraft, List<Balloon> balloons, Weather weather) {
        this(rules, board, aircraft, balloons, List.of(), weather, MoveLength.WHOLE, List.of());
    }

    public Sky {
        aircraft = List.copyOf(aircraft);
        balloons = List.copyOf(balloons);
        fireballs = List.copyOf(fireballs);
    }

    /** One aircraft, alone. */
    public static Sky alone(Rules rules, Board board, Aircraft aircraft) {
        return new Sky(rules, board, List.of(aircraft), List.of(), Weather.NONE);
    }

    public Optional<Aircraft> findAircraft(String id) {
        for (Aircraft one : aircraft) {
            if (one.id().equals(id)) {
                return Optional.of(one);
            }
        }
        return Optional.empty();
    }

    public Aircraft aircraft(String id) {
        return findAircraft(id).orElseThrow(() -> new NoSuchElementException("there is no aircraft \"" + id + "\""));
    }

    public Optional<Balloon> findBalloon(String id) {
        return Lists.first(balloons, balloon -> balloon.id().equals(id));
    }

    public Balloon balloon(String id) {
        return findBalloon(id).orElseThrow(() -> new NoSuchElementException("there is no balloon \"" + id + "\""));
    }

    public List<Aircraft> of(Side side) {
        return Lists.filtered(aircraft, one -> one.side() == side);
    }

    public List<Aircraft> flying() {
        return Lists.filtered(aircraft, Aircraft::isFlying);
    }

    public List<Aircraft> flying(Side side) {
        return Lists.filtered(aircraft, one -> one.isFlying() && one.side() == side);
    }

    public boolean isGliding(Aircraft one) {
        return one.isFlying() && Performance.isGliding(one, rules);
    }

    /** The hexes where an aircraft may not stop at an altitude, because something else is there. */
    public List<Hex> takenAt(int altitude, Aircraft mover) {
        List<Hex> taken = new ArrayList<>();
        // Aircraft that plot in secret cannot keep out of each other's way.
        for (Aircraft other : moveLength == MoveLength.WHOLE ? aircraft : List.<Aircraft>of()) {
            if (other.isFlying() && other.altitude() == altitude && !other.id().equals(mover.id())) {
                taken.add(other.hex());
            }
        }
        for (Balloon balloon : balloons) {
            if (balloon.isAloft() && balloon.altitude() == altitude) {
                taken.add(balloon.hex());
            }
        }
        return taken;
    }

    /** The chance of dying in a move itself, by an overdive or a fireball. */
    public double chanceOfDeath(Course course) {
        return 1
                - (1 - course.speedAndHeight().chanceOfBreakUp(rules))
                        * (1 - exposure(course).chanceOfDeath(rules));
    }

    /** The worst of the flames that a course flies through. */
    public Fireball.Exposure exposure(Course course) {
        List<Fireball> near = fireballsNear(course.start(), course.speedAndHeight());
        if (near.isEmpty()) {
            return Fireball.Exposure.CLEAR;
        }
        return course.legs().stream()
                .map(leg -> Fireball.exposure(near, leg.hex()))
                .max(Comparator.naturalOrder())
                .orElse(Fireball.Exposure.CLEAR);
    }

    /** The fireballs that a move could fly into, at the altitude where it starts or where it ends. */
    public List<Fireball> fireballsNear(Position start, SpeedAndHeight speedAndHeight) {
        if (fireballs.isEmpty()) {
            return fireballs;
        }
        int height = rules.tables().balloons().fireballHeight();
        return fireballs.stream()
                .filter(fireball -> fireball.hex().distanceTo(start.hex()) <= speedAndHeight.points() + 1)
                .filter(fireball -> Math.abs(fireball.altitude() - start.altitude()) <= height
                        || Math.abs(fireball.altitude() - speedAndHeight.altitude()) <= height)
                .toList();
    }

    /** With one aircraft in a new state. */
    public Sky with(Aircraft changed) {
        List<Aircraft> all = new ArrayList<>(aircraft);
        all.replaceAll(one -> one.id().equals(changed.id()) ? changed : one);
        return withAircraft(all);
    }

    public Sky withAircraft(List<Aircraft> all) {
        return new Sky(rules, board, all, balloons, fireballs, weather, moveLength, turnsInCloud);
    }

    /** With one balloon in a new state. */
    public Sky with(Balloon changed) {
        List<Balloon> all = new ArrayList<>(balloons);
        all.replaceAll(one -> one.id().equals(changed.id()) ? changed : one);
        return new Sky(rules, board, aircraft, all, fireballs, weather, moveLength, turnsInCloud);
    }

    public Sky withFireballs(List<Fireball> burning) {
        return new Sky(rules, board, aircraft, balloons, burning, weather, moveLength, turnsInCloud);
    }

    public Sky with(MoveLength length) {
        return new Sky(rules, board, aircraft, balloons, fireballs, weather, length, turnsInCloud);
    }

    public Sky withClouds(List<Cloud> clouds) {
        return new Sky(
                rules,
                board,
                aircraft,
                balloons,
                fireballs,
                new Weather(weather.sun(), clouds),
                moveLength,
                turnsInCloud);
    }

    /** After a turn that these aircraft, and no others, ended inside a cloud. */
    public Sky afterATurnInCloud(List<String> inside) {
        List<String> turns = Lists.join(Lists.filtered(turnsInCloud, inside::contains), inside);
        return new Sky(rules, board, aircraft, balloons, fireballs, weather, moveLength, turns);
    }

    /** How many more turns an aircraft may end inside a cloud without losing its way. */
    public int turnsLeftInCloud(Aircraft one) {
        return rules.tables().weather().lostAfterTurns() - 1 - Collections.frequency(turnsInCloud, one.id());
    }
}
