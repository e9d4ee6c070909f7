package tailskid.feature.campaign;

import java.util.List;
import tailskid.engine.aircraft.Rank;
import tailskid.engine.aircraft.Side;

/**
 * The evening report, which both sides read.
 *
 * @param missions in the order flown
 */
public record DayReport(
        int day,
        String date,
        List<FlownMission> missions,
        List<ScheduledMission> scratched,
        List<Promotion> promotions,
        List<Award> awards) {
    /** A pilot's new rank, which counts from his next sortie. */
    public record Promotion(String pilot, Rank rank) {}

    public DayReport {
        missions = List.copyOf(missions);
        scratched = List.copyOf(scratched);
        promotions = List.copyOf(promotions);
        awards = List.copyOf(awards);
    }

    public int points(Side side) {
        return awards.stream()
                .filter(award -> award.side() == side)
                .mapToInt(Award::points)
                .sum();
    }

    List<SortieRecord> sorties() {
        return missions.stream().flatMap(mission -> mission.sorties().stream()).toList();
    }

    /** How many of a side's aircraft were downed. */
    public int losses(Side side) {
        return (int) sorties().stream()
                .filter(it -> it.side() == side && it.ending().isDowned())
                .count();
    }
}
