package tailskid.engine.pilot;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Flight;
import tailskid.engine.aircraft.GunType;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Battle;
import tailskid.engine.game.GroundPosition;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.GroundFire;
import tailskid.engine.rules.RuleTables;
import tailskid.engine.rules.Rules;
import tailskid.engine.rules.Shot;
import tailskid.engine.scenario.GunAllowance;

/** The {@link Term#FLAK} of a place. A position that has not fired may hold anything not yet accounted for. */
final class FlakRisk {
    private final Aircraft aircraft;
    private final Rules rules;
    private final GroundFire groundFire;
    private final double stake;
    private final List<GroundPosition> positions;
    private final Map<GunType, Double> chanceIfUnknown = new EnumMap<>(GunType.class);
    private final Map<Position, Double> cache = new HashMap<>();
    private final int reach;

    FlakRisk(Aircraft aircraft, double stake, Battle battle) {
        Side enemy = aircraft.side().enemy();
        RuleTables.GroundGunTable table = battle.rules().tables().groundGuns();
        this.aircraft = aircraft;
        this.rules = battle.rules();
        this.stake = stake;
        this.groundFire = GroundFire.in(battle.sky());
        this.positions = battle.positions(enemy);
        this.reach = Math.max(table.aa().reach(), table.mg().reach());
        GunAllowance allowance = battle.scenario().force(enemy).guns();
        double unknown = Math.max(1, count(null));
        chanceIfUnknown.put(GunType.AA, (allowance.aa() - count(GunType.AA)) / unknown);
        chanceIfUnknown.put(GunType.MG, (allowance.mg() - count(GunType.MG)) / unknown);
    }

    /** The expected cost of ground fire when a move ends at a place. */
    double cost(Hex hex, int altitude) {
        return positions.isEmpty() ? 0 : cache.computeIfAbsent(new Position(hex, Facing.E, altitude), this::cost);
    }

    /** The hits that ground guns should score on the aircraft when a move ends in a certain way. */
    double meanHits(Flight ending) {
        Aircraft target = aircraft.with(ending);
        return positions.stream()
                .mapToDouble(position ->
                        expected(position, target, shot -> shot.odds(rules).meanHits()))
                .sum();
    }

    private double cost(Position place) {
        double loss = 0;
        for (GroundPosition position : positions) {
            if (position.hex().distanceTo(place.hex()) <= reach) {
                loss += expectedLoss(position, aircraft.with(Flight.placed(place, aircraft.speed())));
            }
        }
        return stake * loss;
    }

    private double expectedLoss(GroundPosition position, Aircraft target) {
        return expected(
                position,
                target,
                shot -> ExpectedDamage.from(shot, target, rules).loss());
    }

    private double expected(GroundPosition position, Aircraft target, ToDoubleFunction<Shot> harm) {
        double sum = 0;
        for (GunType gun : position.possibleGuns()) {
            Optional<Shot> shot = groundFire.aim(position.hex(), gun, target);
            if (shot.isPresent()) {
                double chance = position.revealed() == null ? chanceIfUnknown.getOrDefault(gun, 0.0) : 1;
                sum += chance * harm.applyAsDouble(shot.get());
            }
        }
        return sum;
    }

    private long count(@Nullable GunType revealed) {
        return Lists.count(positions, position -> position.revealed() == revealed);
    }
}
