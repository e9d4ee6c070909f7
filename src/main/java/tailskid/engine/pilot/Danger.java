package tailskid.engine.pilot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Flight;
import tailskid.engine.game.Battle;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Gunnery;
import tailskid.engine.rules.Odds;
import tailskid.engine.rules.Shot;

/**
 * The worst shot that an enemy aircraft could take next at each ending of a move: after its own move or, if it has
 * already moved under initiative, from where it is. It is made once for a mover and then answers at once.
 *
 * <p>It supposes no overdive, and it does not allow for the map's edge or a rear gun's blind spot on the enemy's way,
 * so near those it may warn of a shot that cannot be had.
 */
public final class Danger {
    private final Battle battle;
    private final Aircraft aircraft;
    private final Gunnery gunnery;
    private final List<Aircraft> standing = new ArrayList<>();
    private final Map<GunReach, Aircraft> reaches = new LinkedHashMap<>();

    /** A reply depends on neither speed nor last step, so several endings share one. */
    private final Map<Position, Optional<Worst>> replies = new HashMap<>();

    /** A shot, with its odds. */
    public record Worst(Shot shot, Odds odds) {}

    public Danger(Battle battle, Aircraft aircraft) {
        this.battle = battle;
        this.aircraft = aircraft;
        this.gunnery = new Gunnery(battle.rules());
        for (Aircraft enemy : battle.sky().flying(aircraft.side().enemy())) {
            if (battle.turnOrder().movesBeforeAttacking(battle.segment(), enemy)) {
                GunReach.afterNextMove(enemy, battle).forEach(it -> reaches.put(it, enemy));
            } else {
                standing.add(enemy);
            }
        }
    }

    /** The shot with the most hits on average, or nothing if no gun could reach the aircraft there. */
    public Optional<Worst> at(Flight ending) {
        Aircraft moved = aircraft.with(ending);
        if (moved.altitude() == 0) {
            return Optional.empty();
        }
        List<Shot> shots = new ArrayList<>();
        for (Aircraft enemy : standing) {
            for (int gun = 0; gun < enemy.guns().size(); gun++) {
                gunnery.aim(enemy, gun, moved, battle.firingRole(enemy))
                        .allowed()
                        .ifPresent(shots::add);
            }
        }
        return worstOf(replies.computeIfAbsent(ending.position(), position -> reply(moved)), shots);
    }

    private Optional<Worst> reply(Aircraft moved) {
        List<Shot> shots = new ArrayList<>();
        reaches.forEach((reach, enemy) -> reach.bestShot(enemy, moved).ifPresent(shots::add));
        return worstOf(Optional.empty(), shots);
    }

    private Optional<Worst> worstOf(Optional<Worst> soFar, List<Shot> shots) {
        Optional<Worst> worst = soFar;
        for (Shot shot : shots) {
            Odds odds = shot.odds(battle.rules());
            if (worst.isEmpty() || odds.meanHits() > worst.get().odds().meanHits()) {
                worst = Optional.of(new Worst(shot, odds));
            }
        }
        return worst;
    }
}
