package tailskid.engine.scenario;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tailskid.common.Lists;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;

/**
 * One thing that must be so for a result.
 *
 * @param who an aircraft's id, "allied" or "german"; or a mission's id
 * @param atLeast how many: by default one victory, and all of anything else
 * @param not whether it must be false instead
 */
public record Condition(Fact fact, String who, @Nullable Integer atLeast, boolean not) {

    /** What can be asked. */
    public enum Fact {
        /** The aircraft count as downed. */
        DOWNED,
        /** They have left by their own edge, or landed safely on their own ground. */
        HOME,
        /** They have left by their own edge. */
        LEFT_FOR_HOME,
        /** They are out of the fight, in any way. */
        GONE,
        /** They left or landed while still fit to fight. */
        FLED,
        /** Their pilots are killed or captured. */
        PILOT_LOST,
        /** They are credited with victories. */
        VICTORIES,
        /** The side's own balloons are destroyed. */
        BALLOONS_DESTROYED,
        /** The side has had fewer aircraft downed than the enemy. */
        AHEAD,
        /** The mission's work is done, and counts. */
        MISSION_DONE
    }

    public static Condition that(Fact fact, String who) {
        return new Condition(fact, who, null, false);
    }

    public Condition negated() {
        return new Condition(fact, who, atLeast, !not);
    }

    /** The side that {@code who} names, if it names one. */
    public Optional<Side> side() {
        return Lists.first(List.of(Side.values()), side -> side.id().equals(who));
    }

    public boolean concerns(Aircraft aircraft) {
        return who.equals(aircraft.id()) || who.equals(aircraft.side().id());
    }
}
