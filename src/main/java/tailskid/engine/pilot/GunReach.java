package tailskid.engine.pilot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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
    private static final long[] OUT_OF_REACH = {};

    private final Position from;
    private final int gun;
    private final FiringRole firingRole;
    private final Rules rules;

    /** In steps of altitude. */
    private final int maxGap;

    private final int lowest;
    private final @Nullable FiringArcs[] byAltitude;
    private final int radius;

    /** Each hex's {@link #column}, once it has been asked for. A search asks about most at several altitudes. */
    private final long[] @Nullable [] columns;

    private GunReach(
            Aircraft shooter, int gun, List<SpeedAndHeight> speedsAndHeights, FiringRole firingRole, Rules rules) {
        this.from = shooter.position();
        this.gun = gun;
        this.firingRole = firingRole;
        this.rules = rules;
        this.maxGap = rules.tables().gunnery().maxAltitudeGap() / Position.ALTITUDE_STEP;
        this.lowest = speedsAndHeights.get(speedsAndHeights.size() - 1).altitude();
        this.byAltitude = new FiringArcs[(speedsAndHeights.get(0).altitude() - lowest) / Position.ALTITUDE_STEP + 1];
        Mount mount = shooter.guns().get(gun).gun().mount();
        SightingRule sighting = SightingRule.of(mount, firingRole, rules);
        ManeuverSchedule maneuver = Performance.of(shooter, rules).maneuver();
        int longest = 0;
        for (List<SpeedAndHeight> level : MovesAtHeight.byAltitude(speedsAndHeights)) {
            longest = Math.max(longest, level.get(level.size() - 1).points());
            byAltitude[(level.get(0).altitude() - lowest) / Position.ALTITUDE_STEP] =
                    FiringArcs.of(new FiringArcs.Key(Footprint.Key.of(maneuver, level), mount, sighting));
        }
        this.radius = longest + FiringArcs.LONGEST_RANGE;
        this.columns = new long[(2 * radius + 1) * (2 * radius + 1)][];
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
        int dq = hex.q() - from.hex().q();
        int dr = hex.r() - from.hex().r();
        if (Math.abs(dq) > radius || Math.abs(dr) > radius) {
            return 0;
        }
        int cell = (dr + radius) * (2 * radius + 1) + dq + radius;
        long[] column = columns[cell];
        if (column == null) {
            column = column(hex.seenFrom(from.hex(), from.facing()));
            columns[cell] = column;
        }
        int own = (altitude - lowest) / Position.ALTITUDE_STEP + 2 * maxGap;
        if (own < maxGap || own >= column.length - maxGap) {
            return 0;
        }
        long ways = 0;
        // From the widest gap inwards: each 100 m, or part of it, adds one to the range of all that lies beyond.
        for (int gap = maxGap; gap > 0; gap--) {
            ways |= column[own - gap] | column[own + gap];
            ways = gap % 2 == 1 ? FiringArcs.lengthened(ways, 1) : ways;
        }
        return ways | column[own];
    }

    /** The ways to fire on a hex from each altitude, with empty margins that spare {@link #on} any tests. */
    private long[] column(Hex seen) {
        long[] column = new long[byAltitude.length + 4 * maxGap];
        long any = 0;
        for (int level = 0; level < byAltitude.length; level++) {
            FiringArcs arcs = byAltitude[level];
            column[level + 2 * maxGap] = arcs == null ? 0 : arcs.at(seen.q(), seen.r());
            any |= column[level + 2 * maxGap];
        }
        return any == 0 ? OUT_OF_REACH : column;
    }

    /** The best shot that the gun could reach at an aircraft that stays where it is. */
    Optional<Shot> bestShot(Aircraft shooter, Aircraft target) {
        long ways = on(target.hex(), target.altitude());
        Shot best = null;
        for (Aspect aspect : Aspect.ALL) {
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
