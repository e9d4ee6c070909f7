package tailskid.session.plan;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Battle;
import tailskid.engine.game.GroundPosition;
import tailskid.engine.game.Volley;
import tailskid.engine.map.Hex;
import tailskid.engine.rules.DamageRules;
import tailskid.engine.rules.GroundFire;
import tailskid.engine.rules.Odds;
import tailskid.engine.rules.Rules;
import tailskid.engine.rules.Shot;
import tailskid.engine.rules.Sky;

/**
 * Fire that an aircraft would draw where it ends. It comes from public facts alone, so every unknown position counts as
 * the worst gun that it might be.
 *
 * @param down the chance that it brings the aircraft down
 * @param jam the chance that the enemy's gun jams if it fires
 */
public record IncomingFire(
        String source, Hex from, Odds odds, double down, double jam, boolean certain, boolean ground) {

    /** The threats to an aircraft, the worst first. */
    static List<IncomingFire> to(Aircraft aircraft, Battle battle) {
        Side enemy = aircraft.side().enemy();
        Stream<IncomingFire> air = battle.sky().flying(enemy).stream()
                // Under initiative, one that has yet to move will not fire from where it is.
                .filter(other -> !battle.turnOrder().movesBeforeFire(battle.segment(), other))
                .flatMap(other -> fromAircraft(other, aircraft, battle));
        Stream<IncomingFire> ground = battle.loadedPositions(enemy).stream()
                .flatMap(position -> fromGround(position, aircraft, battle.sky()).stream());
        return Stream.concat(air, ground)
                .sorted(Comparator.comparing((IncomingFire threat) -> !threat.certain())
                        .thenComparingDouble(threat -> -threat.odds().meanHits()))
                .toList();
    }

    private static Stream<IncomingFire> fromAircraft(Aircraft enemy, Aircraft target, Battle battle) {
        List<Shot> shots = battle.with(battle.sky().with(target)).shots(enemy).stream()
                .filter(shot -> shot.target().equals(target.id()))
                .toList();
        return Volley.best(enemy, shots, shot -> shot.odds(battle.rules()).meanHits()).stream()
                .map(shot -> new IncomingFire(
                        enemy.callsign() + ", range " + shot.range(),
                        enemy.hex(),
                        shot.odds(battle.rules()),
                        new DamageRules(battle.rules()).chanceToDown(shot, target),
                        battle.chanceOfJam(shot),
                        true,
                        false));
    }

    private static Optional<IncomingFire> fromGround(GroundPosition position, Aircraft target, Sky sky) {
        Rules rules = sky.rules();
        boolean known = position.revealed() != null;
        Hex hex = position.hex();
        return position.possibleGuns().stream()
                .flatMap(gun -> GroundFire.in(sky).aim(hex, gun, target).stream())
                .map(shot -> new IncomingFire(
                        known ? shot.weapon() + " at " + hex : "Unknown " + hex + ", if " + shot.weapon(),
                        hex,
                        shot.odds(rules),
                        new DamageRules(rules).chanceToDown(shot, target),
                        0,
                        known,
                        true))
                .max(Comparator.comparingDouble(threat -> threat.odds().meanHits()));
    }
}
