package tailskid.engine.rules;

import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Critical;
import tailskid.engine.aircraft.Damage;
import tailskid.engine.aircraft.ManeuverSchedule;
import tailskid.engine.map.Position;

/** What an aircraft can do now, with its damage taken into account. */
public record Performance(
        int minSpeed,
        int maxSpeed,
        int diveSpeed,
        int maxClimb,
        int maxDive,
        ManeuverSchedule maneuver,
        boolean gliding) {

    private static final int LEAST_DIVE_WITHOUT_STRUTS = 100;

    public static Performance of(Aircraft aircraft, Rules rules) {
        AircraftType type = aircraft.type();
        Damage damage = aircraft.damage();
        RuleTables.DamageTable table = rules.tables().damage();

        int beyondHalf = rules.isTournament() ? Math.max(0, damage.hits() - type.halfCapacity()) : 0;
        int speed = type.maxSpeed() - beyondHalf - (damage.has(Critical.ENGINE_DAMAGED) ? table.engineSpeedLoss() : 0);
        boolean strutless = damage.has(Critical.STRUTS_SHOT_AWAY);
        int climb = (strutless ? halved(type.maxClimb()) : type.maxClimb()) - beyondHalf * Position.ALTITUDE_STEP;
        int dive = strutless ? halvedDive(type.maxDive()) : type.maxDive();
        ManeuverSchedule maneuver = damage.has(Critical.CONTROLS_DAMAGED)
                ? type.maneuver().stiffenedBy(table.controlsCost())
                : type.maneuver();

        int min = type.minSpeed();
        if (speed < min || damage.has(Critical.ENGINE_STOPPED)) {
            return new Performance(min, min, min, 0, dive, maneuver.limitedTo(1), true);
        }
        return new Performance(
                min, speed, Math.min(type.diveSpeed(), speed), Math.max(0, climb), dive, maneuver, false);
    }

    private static int halved(int metres) {
        return metres / 2 / Position.ALTITUDE_STEP * Position.ALTITUDE_STEP;
    }

    private static int halvedDive(int metres) {
        return Math.max(halved(metres), Math.min(metres, LEAST_DIVE_WITHOUT_STRUTS));
    }
}
