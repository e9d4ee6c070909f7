package tailskid.feature.campaign;

import java.util.List;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.map.Hex;

/**
 * A mission, before any crew is assigned to it.
 *
 * @param hexes those of its target; none means the German trenches
 * @param altitude at which its flight crosses the lines
 */
public record ScheduledMission(MissionType kind, String target, List<Hex> hexes, int altitude) {
    /** What a photo mission can be turned into. */
    public static final ScheduledMission RAID =
            new ScheduledMission(MissionType.RAID, "the German trenches", List.of(), 300);

    /** The heights at which a patrol can fly. Each looks like some other mission from the ground. */
    static final List<Integer> PATROL_ALTITUDES = List.of(300, 800, 1_800, 2_600);

    public ScheduledMission {
        hexes = List.copyOf(hexes);
    }

    static ScheduledMission patrol(int altitude) {
        return new ScheduledMission(MissionType.PATROL, "the lines", List.of(), altitude);
    }

    /** Whether a type can do the work, as against escorting it. */
    boolean suits(AircraftType type) {
        return kind.work()
                .map(work -> work.lackOf(type).isEmpty() && type.ceiling() >= altitude)
                .orElse(true);
    }

    /** Such as "Photograph the road to Douai". */
    public String title() {
        return switch (kind) {
                    case PHOTO -> "Photograph ";
                    case BOMBING -> "Bomb ";
                    case RAID -> "Strafe ";
                    case PATROL -> "Patrol ";
                }
                + target;
    }
}
