package tailskid.engine.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tailskid.common.Ruling;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Flight;
import tailskid.engine.aircraft.GunState;
import tailskid.engine.aircraft.Health;
import tailskid.engine.aircraft.Mount;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;

/** Whether an aircraft's gun may fire at a target, and at what modifiers. */
public record Gunnery(Rules rules) {

    /** The distance in hexes, plus 1 for each 100 m or part between the altitudes. */
    public static int range(Position from, Hex hex, int altitude) {
        return from.hex().distanceTo(hex) + Position.hundreds(altitude - from.altitude());
    }

    public Ruling<Shot> aim(Aircraft shooter, int gun, Aircraft target, FiringRole firingRole) {
        String objection = objection(shooter, gun, target.hex(), target.altitude(), firingRole);
        if (objection != null) {
            return Ruling.refuse(objection);
        }
        Mount mount = shooter.guns().get(gun).gun().mount();
        if (firingRole == FiringRole.DEFENCE
                && rules.isTournament()
                && !mount.covers(
                        shooter.hex(), shooter.facing(), target.flight().previousHex())) {
            return Ruling.refuse("not sighted: the target's last two hexes must both be in the field of fire");
        }
        int range = range(shooter.position(), target.hex(), target.altitude());
        return Ruling.allow(supposing(shooter, gun, target, firingRole, range, isDeflected(shooter, target)));
    }

    /**
     * The shot that a gun would have at a range, wherever the two aircraft are now.
     *
     * @param deflected whether it comes from anywhere but dead ahead or dead astern of the target
     */
    public Shot supposing(
            Aircraft shooter, int gun, Aircraft target, FiringRole firingRole, int range, boolean deflected) {
        List<Modifier> modifiers = modifiers(shooter, gun, range);
        if (firingRole != FiringRole.DEFENCE) {
            modifiers.addAll(Modifier.againstRank(target.crew().rank()));
        }
        if (deflected && rules.has(RuleOption.DEFLECTION)) {
            modifiers.add(new Modifier(rules.tables().gunnery().deflection(), Modifier.Reason.DEFLECTION));
        }
        return shot(shooter, gun, target.id(), modifiers);
    }

    public Ruling<Shot> aim(Aircraft shooter, int gun, Balloon target, FiringRole firingRole) {
        if (!shooter.identity().mayFireAtBalloons()) {
            return Ruling.refuse("orders forbid this pilot to fire at balloons");
        }
        if (firingRole == FiringRole.DEFENCE) {
            return Ruling.refuse("a balloon can be fired at only while attacking");
        }
        if (shooter.altitude() > target.altitude()) {
            return Ruling.refuse("too high: a balloon can be hit only from its own altitude or below");
        }
        String objection = objection(shooter, gun, target.hex(), target.altitude(), firingRole);
        return objection != null
                ? Ruling.refuse(objection)
                : Ruling.allow(shot(
                        shooter,
                        gun,
                        target.id(),
                        modifiers(shooter, gun, range(shooter.position(), target.hex(), target.altitude()))));
    }

    /** Every shot that an aircraft could take, by gun and then by target. */
    public List<Shot> shots(Aircraft shooter, Sky sky, FiringRole firingRole) {
        List<Shot> shots = new ArrayList<>();
        for (int gun = 0; gun < shooter.guns().size(); gun++) {
            for (Aircraft target : sky.aircraft()) {
                if (target.isFlying() && target.side() != shooter.side()) {
                    aim(shooter, gun, target, firingRole).allowed().ifPresent(shots::add);
                }
            }
            for (Balloon target : sky.balloons()) {
                if (target.isAloft() && target.side() != shooter.side()) {
                    aim(shooter, gun, target, firingRole).allowed().ifPresent(shots::add);
                }
            }
        }
        return shots;
    }

    /** Why a gun cannot fire at anything at all, if it cannot. */
    public @Nullable String outOfAction(Aircraft shooter, int gun) {
        GunState state = shooter.guns().get(gun);
        if (!state.isServiceable()) {
            return state.jammed() ? "the gun is jammed" : "out of ammunition";
        }
        if (state.gun().isFixed()) {
            return Performance.of(shooter, rules).gliding() ? "a glider cannot fire its fixed guns" : null;
        }
        return shooter.crew().hasLivingObserver() ? null : "the observer is dead";
    }

    public boolean canFire(Aircraft shooter) {
        return IntStream.range(0, shooter.guns().size()).anyMatch(gun -> outOfAction(shooter, gun) == null);
    }

    public boolean canFireFixedGuns(Aircraft shooter) {
        return IntStream.range(0, shooter.guns().size())
                .anyMatch(gun -> shooter.guns().get(gun).gun().isFixed() && outOfAction(shooter, gun) == null);
    }

    private @Nullable String objection(Aircraft shooter, int gun, Hex hex, int altitude, FiringRole firingRole) {
        Mount mount = shooter.guns().get(gun).gun().mount();
        if (!mount.covers(shooter.hex(), shooter.facing(), hex)) {
            return mount == Mount.FIXED ? "not in the row straight ahead" : "outside the gun's field of fire";
        }
        RuleTables.GunneryTable table = rules.tables().gunnery();
        if (Math.abs(altitude - shooter.altitude()) > table.maxAltitudeGap()) {
            return "more than " + table.maxAltitudeGap() + " m apart in height";
        }
        if (range(shooter.position(), hex, altitude) > table.maxRange()) {
            return "beyond range " + table.maxRange();
        }
        if (mount == Mount.REAR && isBehindTheTail(shooter, hex, altitude)) {
            return "in the blind spot behind the tail";
        }
        String outOfAction = outOfAction(shooter, gun);
        return outOfAction != null ? outOfAction : unsighted(shooter.flight(), mount, hex, firingRole);
    }

    private @Nullable String unsighted(Flight flight, Mount mount, Hex hex, FiringRole firingRole) {
        SightingRule rule = SightingRule.of(mount, firingRole, rules);
        if (rule.isMet(mount, flight.position().hex(), flight.lastStep(), flight.steady(), hex)) {
            return null;
        }
        return rule == SightingRule.STEADY
                ? "not steady: the last two steps must be straight"
                : "not sighted: the target must also be in the field of fire from the hex before";
    }

    private static boolean isBehindTheTail(Aircraft shooter, Hex hex, int altitude) {
        return shooter.hex().hasInRow(shooter.facing().opposite(), hex)
                && (altitude < shooter.altitude()
                        || (altitude == shooter.altitude() && shooter.hex().distanceTo(hex) == 1));
    }

    private static boolean isDeflected(Aircraft shooter, Aircraft target) {
        return !target.hex().hasInRow(target.facing(), shooter.hex())
                && !target.hex().hasInRow(target.facing().opposite(), shooter.hex());
    }

    private List<Modifier> modifiers(Aircraft shooter, int gun, int range) {
        List<Modifier> modifiers = new ArrayList<>();
        modifiers.add(new Modifier(-range, Modifier.Reason.RANGE));
        if (shooter.guns().get(gun).gun().isFixed()) {
            modifiers.addAll(Modifier.forRank(shooter.crew().rank()));
            if (shooter.crew().pilot() == Health.WOUNDED) {
                modifiers.add(new Modifier(rules.tables().gunnery().woundedPilot(), Modifier.Reason.WOUNDED_PILOT));
            }
        }
        return modifiers;
    }

    private static Shot shot(Aircraft shooter, int gun, String target, List<Modifier> modifiers) {
        return new Shot(shooter.id(), gun, shooter.guns().get(gun).gun().type(), target, modifiers);
    }
}
