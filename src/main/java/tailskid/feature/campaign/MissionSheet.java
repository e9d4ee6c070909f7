package tailskid.feature.campaign;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;
import tailskid.common.Words;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.aircraft.Side;
import tailskid.engine.map.Position;

/** The Allied sheet: the schedule, and as many lines for patrols as the day has room for. */
final class MissionSheet extends PlanningSheet {
    private static final PlannedMission NO_PATROL =
            PlannedMission.blank(ScheduledMission.patrol(Collections.max(ScheduledMission.PATROL_ALTITUDES)));

    private final AlliedView view;
    private final Terms.Points points;
    private final List<ScheduledMission> schedule;
    private final List<PlannedMission> staffPlan;
    private final List<PlannedMission> lines = new ArrayList<>();

    /** Lines for a squadron that the computer commands start filled in. */
    MissionSheet(AlliedView view, long seed) {
        super(view.bulletin(), view.ready());
        this.view = view;
        points = view.bulletin().terms().points();
        schedule = view.schedule();
        staffPlan = AlliedStaff.plan(view, seed);
        schedule.forEach(mission -> lines.add(PlannedMission.blank(mission)));
        fitPatrols();
        for (int row = 0; row < Math.min(staffPlan.size(), lines.size()); row++) {
            List<String> pencilled = crews(staffPlan.get(row).flight()).stream()
                    .filter(crew -> view.bulletin()
                            .staffing()
                            .commander(crew.pilot().squadron())
                            .isEmpty())
                    .map(Aircrew::id)
                    .toList();
            if (!pencilled.isEmpty()) {
                lines.set(row, staffPlan.get(row).with(pencilled));
            }
        }
    }

    @Override
    public Side side() {
        return Side.ALLIED;
    }

    @Override
    public List<Row> rows() {
        return IntStream.range(0, lines.size()).mapToObj(this::row).toList();
    }

    @Override
    public void planForMe() {
        lines.clear();
        lines.addAll(staffPlan);
        fitPatrols();
    }

    @Override
    public Optional<String> refusal() {
        return PlanCheck.refusal(view, plan());
    }

    @Override
    public String summary() {
        List<PlannedMission> flown =
                plan().stream().filter(line -> !line.scratched()).toList();
        int worth =
                flown.stream().mapToInt(line -> points.of(line.job().kind())).sum()
                        + PlanCheck.costs(schedule, plan(), points).stream()
                                .mapToInt(Award::points)
                                .sum();
        return Words.count(flown.size(), "mission") + ", worth " + Words.count(worth, "point") + " if all succeed";
    }

    @Override
    public CampaignOrder order() {
        return new CampaignOrder.PlanMissions(plan());
    }

    @Override
    void setFlight(int row, List<String> flight) {
        lines.set(row, lines.get(row).with(flight));
    }

    private List<PlannedMission> plan() {
        return IntStream.range(0, lines.size())
                .filter(row -> row < schedule.size() || !lines.get(row).flight().isEmpty())
                .mapToObj(lines::get)
                .toList();
    }

    private Row row(int row) {
        PlannedMission line = lines.get(row);
        ScheduledMission mission = line.job();
        boolean scheduled = row < schedule.size();
        String detail = line.scratched()
                ? "Scratched"
                : Position.metres(mission.altitude()) + " · " + Words.count(points.of(mission.kind()), "point") + " · "
                        + (scheduled ? "needs " + able(mission) : "optional");
        return new Row(
                mission.title(),
                detail,
                scheduled ? treatments(row) : heights(row),
                !line.scratched(),
                crews(line.flight()));
    }

    private String able(ScheduledMission mission) {
        List<String> types = view.ready().stream()
                .map(Aircrew::type)
                .filter(mission::suits)
                .map(AircraftType::name)
                .distinct()
                .toList();
        return types.isEmpty() ? "a type that is not ready" : String.join(" or ", types);
    }

    private List<Option> treatments(int row) {
        ScheduledMission mission = schedule.get(row);
        PlannedMission line = lines.get(row);
        List<Option> options = new ArrayList<>();
        options.add(option("Fly it", row, PlannedMission.blank(mission).with(line.flight())));
        if (mission.kind() == MissionType.PHOTO) {
            options.add(option(
                    "Raid, −" + points.change(),
                    row,
                    PlannedMission.blank(ScheduledMission.RAID).with(line.flight())));
        }
        options.add(option("Scratch, −" + points.scratch(), row, PlannedMission.scratch(mission)));
        return options;
    }

    private List<Option> heights(int row) {
        return ScheduledMission.PATROL_ALTITUDES.stream()
                .map(height -> option(
                        Position.metres(height),
                        row,
                        PlannedMission.blank(ScheduledMission.patrol(height))
                                .with(lines.get(row).flight())))
                .toList();
    }

    private Option option(String label, int row, PlannedMission line) {
        return new Option(label, line.equals(lines.get(row)), () -> {
            lines.set(row, line);
            fitPatrols();
        });
    }

    private void fitPatrols() {
        long room = view.bulletin().terms().mostMissions()
                + lines.stream().filter(PlannedMission::scratched).count();
        while (lines.size() > room) {
            lines.remove(lines.size() - 1);
        }
        while (lines.size() < room) {
            lines.add(NO_PATROL);
        }
    }
}
