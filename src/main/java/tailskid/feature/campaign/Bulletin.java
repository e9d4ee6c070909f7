package tailskid.feature.campaign;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tailskid.engine.aircraft.Side;

/**
 * Everything about a campaign that both sides may know. It holds no plan, schedule or seed.
 *
 * @param dates of every day
 * @param contacts today's missions so far
 * @param result null until the campaign is over
 */
public record Bulletin(
        String name,
        List<String> dates,
        int day,
        String note,
        Phase phase,
        Terms terms,
        List<Squadron> squadrons,
        Staffing staffing,
        Roster roster,
        List<Contact> contacts,
        List<DayReport> reports,
        @Nullable CampaignResult result) {
    /**
     * A mission as it was seen from the German side.
     *
     * @param fought null if it was let pass, so that its purpose stays unknown until the evening
     */
    public record Contact(Sighting sighting, @Nullable FlownMission fought) {}

    public String date() {
        return dates.get(day - 1);
    }

    /** A side's points at the last evening report. */
    public int score(Side side) {
        return reports.stream().mapToInt(report -> report.points(side)).sum();
    }

    /** How many of a side's aircraft have been downed, by the last evening report. */
    public int losses(Side side) {
        return reports.stream().mapToInt(report -> report.losses(side)).sum();
    }

    public List<Squadron> squadrons(Side side) {
        return squadrons.stream().filter(squadron -> squadron.side() == side).toList();
    }

    /** The people who plan for a side. With none, the computer does. */
    public List<String> commanders(Side side) {
        return squadrons(side).stream()
                .flatMap(it -> staffing.commander(it.id()).stream())
                .distinct()
                .toList();
    }
}
