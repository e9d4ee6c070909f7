package tailskid.engine.pilot;

import java.util.List;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.game.Battle;
import tailskid.engine.game.Duty;
import tailskid.engine.game.SideView;
import tailskid.engine.map.Hex;
import tailskid.engine.map.Position;
import tailskid.engine.rules.Course;
import tailskid.engine.rules.Trim;
import tailskid.engine.scenario.Mission;

/** The {@link Term#WORK} of a move. */
final class Labour {
    /** What a whole mission is worth. */
    private static final double MISSION = 2;

    /** The share of a hex's worth that comes from having it just ahead for the next move. */
    private static final double LINED_UP = 0.3;

    /** A sound bomber with time in hand drops only where its chance is this near to the best. */
    private static final double CHOOSY = 0.9;

    private static final int LAST_CHANCE_TURNS = 3;

    private final Aircraft aircraft;
    private final Battle battle;
    private final List<Duty> duties;
    private final List<List<Hex>> wanted;

    Labour(SideView view, Aircraft aircraft) {
        this.aircraft = aircraft;
        this.battle = view.battle();
        this.duties = view.duties(aircraft);
        this.wanted = duties.stream().map(Duty::wanted).toList();
    }

    /** Whether the path matters at a trim, and not just where it ends. */
    boolean dependsOnPath(Trim trim) {
        for (Duty duty : duties) {
            if (duty.kind() != Mission.Kind.SPOTTING
                    && duty.suits(trim)
                    && duty.wanted().stream().anyMatch(hex -> hex.distanceTo(aircraft.hex()) <= trim.points())) {
                return true;
            }
        }
        return false;
    }

    /** The most work that a move to a place could do. */
    double hope(Moves level, Hex hex) {
        double hope = at(hex, level.fastest());
        for (int i = 0; level.working() && i < duties.size(); i++) {
            Duty duty = duties.get(i);
            int points = level.fastest().points();
            long within = wanted.get(i).stream()
                    .filter(it -> aircraft.hex().distanceTo(it) + it.distanceTo(hex) <= points)
                    .count();
            if (within > 0) {
                hope += duty.kind() == Mission.Kind.BOMBING
                        ? MISSION
                        : coverage(duty, (int) Math.min(within, points), true);
            }
        }
        return hope;
    }

    /** The work that comes of ending in a hex. */
    double at(Hex hex, Trim trim) {
        double worth = 0;
        for (int i = 0; i < duties.size(); i++) {
            Duty duty = duties.get(i);
            if (duty.kind() == Mission.Kind.SPOTTING && duty.suits(trim) && duty.canSpotFrom(hex)) {
                worth += MISSION / duty.needed();
            }
        }
        return worth;
    }

    /** The work done on the way. */
    double along(Course course) {
        double worth = 0;
        for (Duty duty : duties) {
            worth += switch (duty.kind()) {
                case PHOTO, STRAFING -> coverage(duty, course);
                case BOMBING -> Math.max(0, bombing(duty, course));
                case SPOTTING -> 0;
            };
        }
        return worth;
    }

    /** Whether a course passes over the target too high for the one load of bombs to be risked. */
    boolean shouldWithhold(Course course) {
        return duties.stream().anyMatch(duty -> duty.kind() == Mission.Kind.BOMBING && bombing(duty, course) < 0);
    }

    private static double coverage(Duty duty, Course course) {
        List<Hex> worked = duty.workOn(course);
        Hex ahead = course.end().ahead();
        return worked.isEmpty()
                ? 0
                : coverage(
                        duty,
                        worked.size(),
                        !worked.contains(ahead) && duty.wanted().contains(ahead));
    }

    private static double coverage(Duty duty, int hexes, boolean linedUp) {
        int left = duty.needed() - duty.progress();
        // The last hex is worth a detour however many came before it.
        return MISSION * Math.min(left, hexes + (linedUp ? LINED_UP : 0)) / duty.needed()
                + (hexes >= left ? MISSION / 4 : 0);
    }

    private double bombing(Duty duty, Course course) {
        if (duty.workOn(course).isEmpty()) {
            return 0;
        }
        double chance = duty.chanceToHit(course.trim().altitude());
        boolean lastChance = battle.scenario().turnLimit() - battle.turn() < LAST_CHANCE_TURNS;
        double acceptable = CHOOSY * (1 - Wear.of(aircraft)) * duty.chanceToHit(Position.ALTITUDE_STEP);
        return lastChance || chance >= acceptable ? MISSION * chance : -1;
    }
}
