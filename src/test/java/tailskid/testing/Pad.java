package tailskid.testing;

import java.util.Locale;
import java.util.Scanner;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Crew;
import tailskid.engine.aircraft.Critical;
import tailskid.engine.aircraft.Flight;
import tailskid.engine.aircraft.GunState;
import tailskid.engine.aircraft.Rank;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.DamageRules;

/**
 * An aircraft stated in a line, such as {@code "T20 E 1500m speed 9 ace damage 3"}.
 *
 * <p>The words, all optional and in any order: a hex, a facing, an altitude, {@code speed N}, {@code steady}, {@code
 * heading FACING} (its last step, after the facing), {@code ace}, {@code double-ace}, {@code damage N}, {@code hit-by
 * ID}, {@code ammo N}, and any critical hit, such as {@code engine-stopped}.
 */
public final class Pad {
    private static final Flight MID_MAP = Flight.placed(new Position(Hex.of("T24"), Facing.E, 1500), Flight.ANY_SPEED);

    private Pad() {}

    /** An aircraft on its type's side, with the type's id for its own. By default it is at T24, facing E, at 1,500 m. */
    public static Aircraft of(String typeId, String line) {
        AircraftType type = Stock.type(typeId);
        Aircraft.Identity identity = new Aircraft.Identity(typeId, type.name(), type.side(), type, true);
        return restate(Aircraft.fresh(identity, Crew.fresh("Pilot", Rank.NONE, type), MID_MAP), line);
    }

    /** The aircraft with all that a line says of it, and otherwise unchanged. */
    public static Aircraft restate(Aircraft aircraft, String line) {
        Aircraft stated = aircraft;
        for (Scanner words = new Scanner(line); words.hasNext(); ) {
            stated = read(stated, words.next(), words);
        }
        return stated;
    }

    private static Aircraft read(Aircraft it, String word, Scanner rest) {
        Flight flight = it.flight();
        return switch (word) {
            case "speed" -> it.with(flight.atSpeed(rest.nextInt()));
            case "steady" -> it.with(new Flight(it.position(), it.speed(), flight.lastStep(), true));
            case "heading" -> it.with(new Flight(it.position(), it.speed(), Facing.valueOf(rest.next()), false));
            case "ace" -> ranked(it, Rank.ACE);
            case "double-ace" -> ranked(it, Rank.DOUBLE_ACE);
            case "damage" ->
                it.with(it.damage().plus(rest.nextInt() - it.damage().hits()));
            case "hit-by" -> it.with(it.damage().creditedTo(rest.next()));
            case "ammo" -> loaded(it, rest.nextInt());
            case "E", "SE", "SW", "W", "NW", "NE" -> placed(it, Facing.valueOf(word), it.altitude());
            default -> readValue(it, word);
        };
    }

    private static Aircraft readValue(Aircraft it, String word) {
        if (word.matches("\\d+m")) {
            return placed(it, it.facing(), Integer.parseInt(word.replace("m", "")));
        }
        return Hex.parse(word)
                .map(hex -> it.with(it.flight().over(hex)))
                .orElseGet(() -> DamageRules.marked(
                        it, Critical.valueOf(word.toUpperCase(Locale.ROOT).replace('-', '_'))));
    }

    private static Aircraft placed(Aircraft it, Facing facing, int altitude) {
        return it.with(new Flight(
                new Position(it.hex(), facing, altitude),
                it.speed(),
                facing,
                it.flight().steady()));
    }

    private static Aircraft ranked(Aircraft it, Rank rank) {
        Crew crew = it.crew();
        return it.with(new Crew(crew.name(), rank, crew.pilot(), crew.observer(), crew.captured()));
    }

    private static Aircraft loaded(Aircraft it, int rounds) {
        Aircraft loaded = it;
        for (int i = 0; i < it.guns().size(); i++) {
            loaded = loaded.withGun(
                    i, gun -> new GunState(gun.gun(), rounds, gun.jammed(), gun.lastFired(), gun.streak()));
        }
        return loaded;
    }
}
