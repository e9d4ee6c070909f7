package tailskid.ui.pad;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tailskid.common.Words;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Critical;
import tailskid.engine.log.CrewWords;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Performance;
import tailskid.engine.rules.RuleTables;

/** What the pad says about an aircraft's troubles. */
final class Remarks {
    private Remarks() {}

    /** How the sortie ended, or else the trouble that matters most now. Nothing if there is none. */
    static Optional<String> trouble(Reading reading) {
        Aircraft aircraft = reading.aircraft();
        Performance now = reading.performance();
        List<Critical> criticals = aircraft.damage().criticals();
        if (!aircraft.isFlying()) {
            String fate = CrewWords.fate(aircraft.crew()).toLowerCase(Locale.ROOT);
            return Optional.of(aircraft.status().label() + (fate.isEmpty() ? "" : ": " + fate));
        }
        if (now.gliding()) {
            boolean stopped = aircraft.damage().has(Critical.ENGINE_STOPPED);
            return Optional.of(stopped ? "Engine stopped: gliding down" : "Shot to pieces: gliding down");
        }
        if (!criticals.isEmpty()) {
            return Optional.of(effect(criticals.get(criticals.size() - 1), now));
        }
        if (now.maxSpeed() < aircraft.type().maxSpeed()) {
            return Optional.of("Badly hit: top speed now " + now.maxSpeed());
        }
        return aircraft.guns().stream()
                .filter(gun -> !gun.isServiceable())
                .map(gun -> gun.gun().label() + (gun.jammed() ? " jammed" : " out of ammunition"))
                .findFirst();
    }

    private static String effect(Critical critical, Performance now) {
        return switch (critical) {
            case ENGINE_DAMAGED -> "Engine hit: top speed now " + now.maxSpeed();
            case CONTROLS_DAMAGED -> "Controls hit: turns cost more";
            case STRUTS_SHOT_AWAY -> "Struts gone: dive now " + Position.metres(now.maxDive());
            case PILOT_WOUNDED -> "Pilot wounded: his aim suffers";
            default -> critical.label();
        };
    }

    static String meaning(Critical critical, RuleTables tables) {
        RuleTables.DamageTable damage = tables.damage();
        return switch (critical) {
            case PILOT_KILLED -> "the aircraft is shot down.";
            case ENGINE_STOPPED -> "the aircraft glides, and cannot fire its fixed guns.";
            case PILOT_WOUNDED -> "he shoots and lands worse, and a second wound kills him.";
            case CONTROLS_DAMAGED -> "every turn costs " + damage.controlsCost() + " MP more.";
            case OBSERVER_KILLED -> "nobody is left to fire his guns.";
            case STRUTS_SHOT_AWAY -> "climb and dive are halved.";
            case ENGINE_DAMAGED -> "top speed falls by " + damage.engineSpeedLoss() + ".";
            case GUNS_JAMMED -> "the fixed guns cannot fire for the rest of the game.";
            case LONGERON_CRACKED -> Words.count(damage.longeronHits(), "more hit") + ".";
            case TANK_ON_FIRE -> "the aircraft is shot down, and its crew killed.";
        };
    }
}
