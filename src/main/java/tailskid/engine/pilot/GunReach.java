package tailskid.engine.pilot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.ManeuverSchedule;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.game.Battle;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Envelope;
import tailskid.engine.rules.FiringRole;
import tailskid.engine.rules.Gunnery;
import tailskid.engine.rules.Performance;
import tailskid.engine.rules.Rules;
import tailskid.engine.rules.Shot;
import tailskid.engine.rules.SightingRule;
import tailskid.engine.rules.SpeedAndHeight;

/**
 * Where one gun could fire after its aircraft's next move. Overdives are left out. The edges of the map, other
 * aircraft and a rear gun's blind spot are not allowed for, so it errs on the side of danger.
 */
final class GunReach {

    private final Position from;
    private final int gun;
    private final FiringRole firingRole;
    private final Rules rules;

    private final int lowest;
    private final FiringField field;

    private GunReach(
            Aircraft shooter, int gun, List<SpeedAndHeight> speedsAndHeights, FiringRole firingRole, Rules rules) {
        this.from = shooter.position();
        this.gun = gun;
        this.firingRole = firingRole;
        this.rules = rules;
        this.lowest = speedsAndHeights.get(speedsAndHeights.size() - 1).altitude();
        Mount mount = shooter.guns().get(gun).gun().mount();
        ManeuverSchedule maneuver = Performance.of(shooter, rules).maneuver();
        List<FiringField.Level> levels = Lists.mapped(
                MovesAtHeight.byAltitude(speedsAndHeights),
                level -> new FiringField.Level(step(level.get(0).altitude()), Footprint.Key.of(maneuver, level)));
        this.field = FiringField.of(new FiringField.Key(
                levels,
                mount,
                SightingRule.of(mount, firingRole, rules),
                rules.tables().gunnery().maxAltitudeGap() / Position.ALTITUDE_STEP));
    }

    /** One for each gun that can fire, in the role that the aircraft will then have. */
    static List<GunReach> afterNextMove(Aircraft shooter, Battle battle) {
        return of(shooter, battle.turnOrder().roleAfterNextMove(battle.segment(), shooter), battle.rules());
    }

    /** One for each gun that can fire. */
    static List<GunReach> of(Aircraft shooter, FiringRole firingRole, Rules rules) {
        List<SpeedAndHeight> speedsAndHeights =
                Lists.filtered(new Envelope(shooter, rules).searchable(), it -> !it.overdive() && !it.isLanding());
        List<GunReach> reaches = new ArrayList<>();
        for (int gun = 0; gun < shooter.guns().size() && !speedsAndHeights.isEmpty(); gun++) {
            if (new Gunnery(rules).outOfAction(shooter, gun) == null) {
                reaches.add(new GunReach(shooter, gun, speedsAndHeights, firingRole, rules));
            }
        }
        return reaches;
    }

    int gun() {
        return gun;
    }

    /** The ways to fire on a place, as a {@link FiringArcs} bit set whose ranges include the height between. */
    long on(Hex hex, int altitude) {
        return on(column(hex), altitude);
    }

    /** The same in two steps, for a caller that asks about one hex at many altitudes. */
    long[] column(Hex hex) {
        return field.column(hex.seenFrom(from.hex(), from.facing()));
    }

    long on(long[] column, int altitude) {
        return field.at(column, step(altitude));
    }

    private int step(int altitude) {
        return (altitude - lowest) / Position.ALTITUDE_STEP;
    }

    /** The best shot that the gun could reach at an aircraft that stays where it is. */
    Optional<Shot> bestShot(Aircraft shooter, Aircraft target) {
        long ways = on(target.hex(), target.altitude());
        Shot best = null;
        for (Aspect aspect : ways == 0 ? List.<Aspect>of() : Aspect.ALL) {
            int row = aspect == Aspect.BETWEEN_ROWS
                    ? FiringArcs.OFF_THE_ROWS
                    : (rowFromAhead(target.facing()) + aspect.hexsides()) % 6;
            int range = FiringArcs.shortest(ways, row);
            if (range
                    <= Math.min(
                            FiringArcs.LONGEST_RANGE, rules.tables().gunnery().maxRange())) {
                Shot shot = new Gunnery(rules).supposing(shooter, gun, target, firingRole, range, aspect.isDeflected());
                best = best == null || shot.modifier() > best.modifier() ? shot : best;
            }
        }
        return Optional.ofNullable(best);
    }

    /** The row of head-on fire, which travels against the target's facing. Rows count from the shooter's facing. */
    int rowFromAhead(Facing target) {
        return (target.hexsides() + 9 - from.facing().hexsides()) % 6;
    }
}
