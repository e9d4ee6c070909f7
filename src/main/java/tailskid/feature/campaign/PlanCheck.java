package tailskid.feature.campaign;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import tailskid.engine.aircraft.Side;

/** What a side may plan. Each check needs only that side's view, so a planning sheet can ask as it is filled in. */
final class PlanCheck {
    private PlanCheck() {}

    /** The first thing wrong with an Allied plan. */
    static Optional<String> refusal(AlliedView view, List<PlannedMission> sheet) {
        List<PlannedMission> flown =
                sheet.stream().filter(line -> !line.scratched()).toList();
        int most = view.bulletin().terms().mostMissions();
        return straying(view, sheet)
                .or(() -> when(flown.size() > most, "at most " + most + " missions may be flown in a day"))
                .or(() -> flown.stream()
                        .flatMap(line -> unmanned(view, line).stream())
                        .findFirst())
                .or(() -> faulty(
                        view.bulletin(),
                        view.ready(),
                        flown.stream().map(PlannedMission::flight).toList()))
                .or(() -> when(
                        changes(view, sheet) > 1,
                        "only one scheduled mission a day may be scratched or changed while a crew is left to fly it"));
    }

    /** The first thing wrong with a German plan. */
    static Optional<String> refusal(GermanView view, List<List<String>> flights) {
        return faulty(view.bulletin(), view.ready(), flights);
    }

    /** What the Allies pay for the scheduled missions that a plan scratches or changes. */
    static List<Award> costs(List<ScheduledMission> schedule, List<PlannedMission> sheet, Terms.Points points) {
        List<Award> costs = new ArrayList<>();
        for (int i = 0; i < schedule.size(); i++) {
            ScheduledMission scheduled = schedule.get(i);
            if (sheet.get(i).scratched()) {
                costs.add(new Award(Side.ALLIED, -points.scratch(), "Scratched: " + scheduled.title()));
            } else if (!sheet.get(i).job().equals(scheduled)) {
                costs.add(new Award(Side.ALLIED, -points.change(), "Changed to a raid: " + scheduled.title()));
            }
        }
        return costs;
    }

    private static Optional<String> straying(AlliedView view, List<PlannedMission> sheet) {
        List<ScheduledMission> schedule = view.schedule();
        boolean keepsToIt = sheet.size() >= schedule.size()
                && IntStream.range(0, sheet.size())
                        .allMatch(i ->
                                i < schedule.size() ? answers(sheet.get(i), schedule.get(i)) : isPatrol(sheet.get(i)));
        return when(
                !keepsToIt, "the plan must fly, scratch or change each scheduled mission, and may add only patrols");
    }

    private static boolean answers(PlannedMission line, ScheduledMission scheduled) {
        return line.scratched()
                ? line.equals(PlannedMission.scratch(scheduled))
                : line.job().equals(scheduled)
                        || (scheduled.kind() == MissionType.PHOTO && line.job().equals(ScheduledMission.RAID));
    }

    private static boolean isPatrol(PlannedMission line) {
        return !line.scratched()
                && ScheduledMission.PATROL_ALTITUDES.stream()
                        .map(ScheduledMission::patrol)
                        .anyMatch(line.job()::equals);
    }

    private static Optional<String> unmanned(AlliedView view, PlannedMission line) {
        String mission = "“" + line.job().title() + "”";
        if (line.flight().isEmpty()) {
            return Optional.of(mission + " has no aircraft");
        }
        List<Aircrew> crews = view.ready().stream()
                .filter(crew -> line.flight().contains(crew.id()))
                .toList();
        return when(
                !crews.isEmpty() && crews.stream().noneMatch(crew -> line.job().suits(crew.type())),
                mission + " has escorts, but no aircraft that can do the work");
    }

    private static Optional<String> faulty(Bulletin bulletin, List<Aircrew> ready, List<List<String>> flights) {
        int largest = bulletin.terms().largestFlight();
        Set<String> planned = new HashSet<>();
        for (List<String> flight : flights) {
            if (flight.isEmpty() || flight.size() > largest) {
                return Optional.of("a flight has 1 to " + largest + " aircraft");
            }
            for (String id : flight) {
                String name = bulletin.roster().findAirman(id).map(Airman::name).orElse("\"" + id + "\"");
                if (ready.stream().noneMatch(crew -> crew.id().equals(id))) {
                    return Optional.of(name + " cannot fly for this side today");
                }
                if (!planned.add(id)) {
                    return Optional.of(name + " may fly only once a day");
                }
            }
        }
        return Optional.empty();
    }

    /** How many scheduled missions are given up by choice, and not for lack of a crew. */
    private static long changes(AlliedView view, List<PlannedMission> sheet) {
        List<ScheduledMission> schedule = view.schedule();
        List<Aircrew> spare = view.ready().stream()
                .filter(crew -> sheet.stream()
                        .noneMatch(line ->
                                schedule.contains(line.job()) && line.flight().contains(crew.id())))
                .toList();
        return IntStream.range(0, schedule.size())
                .filter(i -> sheet.get(i).scratched() || !sheet.get(i).job().equals(schedule.get(i)))
                .filter(i -> spare.stream().anyMatch(crew -> schedule.get(i).suits(crew.type())))
                .count();
    }

    private static Optional<String> when(boolean wrong, String reason) {
        return wrong ? Optional.of(reason) : Optional.empty();
    }
}
