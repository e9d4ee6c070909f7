package tailskid.feature.campaign;

import java.util.ArrayList;
import java.util.List;
import tailskid.engine.aircraft.Side;

/** Closes a day: updates the roster and writes the report. */
final class Evening {
    private final Campaign campaign;
    private final Today today;
    private final Terms.Points points;
    private final List<SortieRecord> sorties;

    Evening(Campaign campaign) {
        this.campaign = campaign;
        today = campaign.today();
        points = campaign.terms().points();
        sorties = today.flown().stream()
                .flatMap(mission -> mission.sorties().stream())
                .toList();
    }

    Campaign close() {
        Roster roster = campaign.muster();
        for (SortieRecord sortie : sorties) {
            roster = roster.after(sortie, today.day());
        }
        DayReport report = new DayReport(
                today.day(),
                campaign.theatre().charter().day(today.day()).date(),
                today.flown(),
                today.sheet().stream()
                        .filter(PlannedMission::scratched)
                        .map(PlannedMission::job)
                        .toList(),
                promotions(roster),
                awards());
        return campaign.with(roster).plus(report).with(today.in(Phase.EVENING));
    }

    private List<DayReport.Promotion> promotions(Roster roster) {
        return roster.airmen().stream()
                .filter(airman ->
                        airman.rank() != campaign.muster().airman(airman.id()).rank())
                .map(airman -> new DayReport.Promotion(airman.id(), airman.rank()))
                .toList();
    }

    private List<Award> awards() {
        List<Award> awards = new ArrayList<>();
        today.flown().stream()
                .filter(FlownMission::completed)
                .map(FlownMission::job)
                .forEach(scheduled ->
                        awards.add(new Award(Side.ALLIED, points.of(scheduled.kind()), scheduled.title())));
        awards.addAll(PlanCheck.costs(campaign.schedule(), today.sheet(), points));
        for (Side side : Side.values()) {
            List<SortieRecord> enemies =
                    sorties.stream().filter(sortie -> sortie.side() != side).toList();
            int downed = (int) enemies.stream()
                    .filter(sortie -> sortie.ending().isDowned())
                    .count();
            int lost = (int) enemies.stream()
                    .flatMap(sortie -> sortie.men().stream())
                    .filter(man -> man.fate().isLost())
                    .count();
            awards.add(new Award(side, downed * points.aircraft(), downed + " aircraft downed"));
            awards.add(new Award(
                    side, lost * points.airman(), lost + (lost == 1 ? " airman" : " airmen") + " killed or captured"));
        }
        return awards.stream().filter(award -> award.points() != 0).toList();
    }
}
