package tailskid.engine.rules;

import tailskid.engine.aircraft.Mount;
import tailskid.engine.map.Facing;
import tailskid.engine.map.Hex;

/** What a shot demands of the end of the shooter's own move. */
public enum SightingRule {
    NONE,
    /** The last two steps were straight. */
    STEADY,
    /** The target was also in the field of fire from the previous hex. */
    TRACKED;

    public static SightingRule of(Mount mount, FiringRole role, Rules rules) {
        if (!rules.isTournament()) {
            return NONE;
        }
        return switch (role) {
            case ATTACK -> mount == Mount.FIXED ? STEADY : TRACKED;
            // After a plot, only a shot at a balloon asks this.
            case MELEE, PLOTTED -> mount == Mount.FIXED ? STEADY : NONE;
            case DEFENCE, TAILING -> NONE;
        };
    }

    /** Whether fixed guns may fire only after a steady move. */
    public static boolean needsSteadyMove(FiringRole role, Rules rules) {
        return of(Mount.FIXED, role, rules) == STEADY;
    }

    /** Whether a move that entered its last hex by {@code lastStep} has sighted the target. */
    public boolean isMet(Mount mount, Hex lastHex, Facing lastStep, boolean steady, Hex target) {
        return switch (this) {
            case NONE -> true;
            case STEADY -> steady;
            case TRACKED -> mount.covers(lastHex.step(lastStep, -1), lastStep, target);
        };
    }
}
