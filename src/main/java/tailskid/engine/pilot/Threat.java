package tailskid.engine.pilot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.ManeuverSchedule;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Envelope;
import tailskid.engine.rules.Gunnery;
import tailskid.engine.rules.Performance;
import tailskid.engine.rules.Rules;
import tailskid.engine.rules.Shot;
import tailskid.engine.rules.Stance;
import tailskid.engine.rules.Trim;

/**
 * Where one gun could fire after its aircraft's next move. Overdives are left out. The edges of the map, other
 * aircraft and a rear gun's blind spot are not allowed for, so it errs on the side of danger.
 */
final class Threat {
    private final Position from;
    private final int gun;
    private final Stance stance;
    private final Rules rules;
    private final int maxGap;
    private final int lowest;
    private final @Nullable Arcs[] byAltitude;

    private Threat(Aircraft shooter, int gun, List<Trim> trims, Stance stance, Rules rules) {
        this.from = shooter.position();
        this.gun = gun;
        this.stance = stance;
        this.rules = rules;
        this.maxGap = rules.tables().gunnery().maxAltitudeGap();
        this.lowest = trims.get(trims.size() - 1).altitude();
        this.byAltitude = new Arcs[(trims.get(0).altitude() - lowest) / Position.ALTITUDE_STEP + 1];
        Mount mount = shooter.guns().get(gun).gun().mount();
        boolean sighted =
                rules.isTournament() && (stance == Stance.ATTACK || (stance == Stance.MELEE && mount == Mount.FIXED));
        ManeuverSchedule maneuver = Performance.of(shooter, rules).maneuver();
        for (List<Trim> level : Moves.byAltitude(trims)) {
            Trim slowest = level.get(0);
            int mostPoints = level.get(level.size() - 1).points();
            byAltitude[(slowest.altitude() - lowest) / Position.ALTITUDE_STEP] =
                    Arcs.of(new Arcs.Key(maneuver, slowest.diveHexes(), slowest.points(), mostPoints, mount, sighted));
        }
    }

    /** One threat for each gun that can fire. */
    static List<Threat> of(Aircraft shooter, Stance stance, Rules rules) {
        List<Trim> trims = new ArrayList<>(new Envelope(shooter, rules).trims());
        trims.removeIf(trim -> trim.overdive() || trim.isLanding());
        List<Threat> threats = new ArrayList<>();
        for (int gun = 0; gun < shooter.guns().size() && !trims.isEmpty(); gun++) {
            if (new Gunnery(rules).outOfAction(shooter, gun) == null) {
                threats.add(new Threat(shooter, gun, trims, stance, rules));
            }
        }
        return threats;
    }

    int gun() {
        return gun;
    }

    /** The ways to fire on a place, as {@link Arcs} holds them, but by range.  */
    long on(Hex hex, int altitude) {
        Facing ahead = from.facing();
        Facing left = ahead.turned(-1);
        int dq = hex.q() - from.hex().q();
        int dr = hex.r() - from.hex().r();
        int q = dq * left.dr() - dr * left.dq();
        int r = dr * ahead.dq() - dq * ahead.dr();
        int first = Math.max(0, -Math.floorDiv(lowest + maxGap - altitude, Position.ALTITUDE_STEP));
        int last = Math.min(byAltitude.length - 1, Math.floorDiv(altitude + maxGap - lowest, Position.ALTITUDE_STEP));
        long ways = 0;
        for (int level = first; level <= last; level++) {
            Arcs arcs = byAltitude[level];
            if (arcs != null) {
                int gap = lowest + level * Position.ALTITUDE_STEP - altitude;
                ways |= Arcs.lengthened(arcs.at(q, r), Position.hundreds(gap));
            }
        }
        return ways;
    }

    /** The best shot that the gun could reach at an aircraft that stays where it is. */
    Optional<Shot> bestShot(Aircraft shooter, Aircraft target) {
        long ways = on(target.hex(), target.altitude());
        Shot best = null;
        for (Quarter quarter : Quarter.ALL) {
            int row = quarter == Quarter.BETWEEN_ROWS
                    ? Arcs.OFF_THE_ROWS
                    : (rowFromAhead(target.facing()) + quarter.hexsides()) % 6;
            int range = Arcs.shortest(ways, row);
            if (range <= Math.min(Arcs.LONGEST_RANGE, rules.tables().gunnery().maxRange())) {
                Shot shot = new Gunnery(rules).supposing(shooter, gun, target, stance, range, quarter.isDeflected());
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
