package tailskid.engine.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Flight;
import tailskid.engine.map.Position;

/** The speeds and altitudes open to an aircraft in its next move. */
public final class Envelope {

    /** No {@link #searchable} move has more points: it is the top speed that a pad allows, and one dive hex. */
    public static final int LONGEST_SEARCHABLE = 21;

    /** The longest move, and the widest span of altitudes, that can be searched in full. No stock type exceeds them. */
    private static final int ORDINARY_POINTS = 16;

    private static final int ORDINARY_SPAN = 800;

    private final Performance performance;
    private final RuleTables.FlightTable table;
    private final MoveLength length;
    private final int maxClimb;
    private final int maxDive;
    private final boolean outsize;
    private final int altitude;
    private final int ceiling;
    private final int overdive;
    private final int slowest;
    private final int fastest;

    /** For a whole move. */
    public Envelope(Aircraft aircraft, Rules rules) {
        this(aircraft, rules, MoveLength.WHOLE);
    }

    Envelope(Aircraft aircraft, Rules rules, MoveLength length) {
        this.length = length;
        performance = Performance.of(aircraft, rules);
        maxClimb = length.metres(performance.maxClimb());
        maxDive = length.metres(performance.maxDive());
        table = length.table(rules);
        outsize = isOutsize(aircraft.type());
        altitude = aircraft.altitude();
        ceiling = aircraft.type().ceiling();
        overdive = rules.isTournament() && !performance.gliding() ? table.overdive() : 0;

        boolean free = aircraft.speed() == Flight.ANY_SPEED;
        int last = Math.min(aircraft.speed(), performance.maxSpeed());
        slowest = free ? performance.minSpeed() : Math.max(performance.minSpeed(), last - table.speedChange());
        fastest = free ? performance.maxSpeed() : Math.min(performance.maxSpeed(), last + table.speedChange());
    }

    public Performance performance() {
        return performance;
    }

    /** Every legal speed and height, from the highest down and from the slowest up. */
    public List<SpeedAndHeight> speedsAndHeights() {
        List<SpeedAndHeight> speedsAndHeights = new ArrayList<>();
        int lowest = Math.min(glideAltitude(), altitude - maxDive - overdive);
        for (int to = altitude + maxClimb; to >= Math.max(0, lowest); to -= Position.ALTITUDE_STEP) {
            for (int speed = Math.min(slowest, performance.diveSpeed()); speed <= fastest; speed++) {
                if (objection(speed, to) == null) {
                    speedsAndHeights.add(unchecked(speed, to));
                }
            }
        }
        return speedsAndHeights;
    }

    /**
     * The speeds and heights for a search of all moves to look at. That is all of them, unless the aircraft
     * {@link #isOutsize}. Then it is a sample, without overdives or the longest dives.
     */
    public List<SpeedAndHeight> searchable() {
        List<SpeedAndHeight> all = speedsAndHeights();
        if (outsize) {
            int longest = Math.max(LONGEST_SEARCHABLE - 1, performance.minSpeed() + 1);
            all.removeIf(it -> it.overdive() || it.points() > longest || !isSampled(it));
        }
        return all;
    }

    /** Whether a type is so far beyond any real one that its moves cannot all be searched. */
    public static boolean isOutsize(AircraftType type) {
        int longest = Math.max(type.maxSpeed(), type.diveSpeed() + Position.hundreds(type.maxDive()));
        return longest > ORDINARY_POINTS || type.maxClimb() + type.maxDive() > ORDINARY_SPAN;
    }

    /** Changes of 50, 100, 200, 400 and 800 m can add up to any other. A glider needs its own sink, and the ground. */
    private boolean isSampled(SpeedAndHeight it) {
        return Integer.bitCount(Math.abs(it.climb()) / Position.ALTITUDE_STEP) <= 1
                || (performance.gliding() && (it.diveHexes() == 0 || it.isLanding()));
    }

    public Ruling<SpeedAndHeight> speedAndHeight(int speed, int to) {
        Objection objection = objection(speed, to);
        return objection == null ? Ruling.allow(unchecked(speed, to)) : Ruling.refuse(explain(objection));
    }

    private SpeedAndHeight unchecked(int speed, int to) {
        int climb = to - altitude;
        boolean sinking = performance.gliding() && to == glideAltitude();
        int diveHexes = climb < 0 && !sinking ? Position.hundreds(climb) : 0;
        int points = length.points(speed) + diveHexes - (climb > 0 ? Position.hundreds(climb) : 0);
        return new SpeedAndHeight(speed, to, climb, points, diveHexes, !sinking && -climb > maxDive);
    }

    private int glideAltitude() {
        return Math.max(0, altitude - table.glideSink());
    }

    private @Nullable Objection objection(int speed, int to) {
        Objection height = heightObjection(to);
        if (height != null) {
            return height;
        }
        if (speed < performance.minSpeed() || speed > performance.maxSpeed()) {
            return Objection.SPEED_LIMITS;
        }
        boolean diving = to < altitude;
        if (diving && speed > performance.diveSpeed()) {
            return Objection.DIVE_SPEED;
        }
        // One too fast to slow to its dive speed may drop straight to it.
        if (speed > fastest || (speed < slowest && !(diving && speed == performance.diveSpeed()))) {
            return Objection.SPEED_CHANGE;
        }
        if (to > altitude
                && length.points(speed) - Position.hundreds(to - altitude) < length.points(performance.minSpeed())) {
            return Objection.STALL;
        }
        return to == 0 && speed != performance.minSpeed() ? Objection.LANDING_SPEED : null;
    }

    private @Nullable Objection heightObjection(int to) {
        if (to < 0 || to % Position.ALTITUDE_STEP != 0) {
            return Objection.ALTITUDE_STEP;
        }
        if (performance.gliding() && to >= glideAltitude()) {
            return to == glideAltitude() ? null : Objection.MUST_SINK;
        }
        if (to > altitude && to > ceiling) {
            return Objection.CEILING;
        }
        if (to - altitude > maxClimb) {
            return Objection.CLIMB;
        }
        return altitude - to > maxDive + overdive ? Objection.DIVE : null;
    }

    private String explain(Objection objection) {
        return switch (objection) {
            case ALTITUDE_STEP -> "altitude goes from 0 m in steps of " + Position.metres(Position.ALTITUDE_STEP);
            case MUST_SINK -> "a glider must sink to " + Position.metres(glideAltitude()) + " or lower";
            case CEILING -> "its ceiling is " + Position.metres(ceiling);
            case CLIMB -> "it can climb " + Position.metres(maxClimb) + " at most";
            case DIVE -> "it can dive " + Position.metres(maxDive + overdive) + " at most";
            case SPEED_LIMITS -> "its speed must be from " + performance.minSpeed() + " to " + performance.maxSpeed();
            case DIVE_SPEED -> "it can dive only at speed " + performance.diveSpeed() + " or less";
            case SPEED_CHANGE ->
                "speed changes by " + table.speedChange() + " at most: " + slowest + " to " + fastest + " this move";
            case STALL ->
                "too slow for that climb: at least " + length.points(performance.minSpeed()) + " MP must remain";
            case LANDING_SPEED -> "a landing must be made at speed " + performance.minSpeed();
        };
    }

    /** Kept apart from its wording, so that listing the legal choices builds no strings. */
    private enum Objection {
        ALTITUDE_STEP,
        MUST_SINK,
        CEILING,
        CLIMB,
        DIVE,
        SPEED_LIMITS,
        DIVE_SPEED,
        SPEED_CHANGE,
        STALL,
        LANDING_SPEED
    }
}
