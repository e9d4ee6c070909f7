package tailskid.feature.campaign;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The computer as Allied commander. It is a pure function of its view and its seed. */
public final class AlliedStaff {
    private final AlliedView view;
    private final long seed;
    private final Terms terms;
    private final List<Aircrew> idle;
    private final List<PlannedMission> sheet = new ArrayList<>();

    private AlliedStaff(AlliedView view, long seed) {
        this.view = view;
        this.seed = seed;
        terms = view.bulletin().terms();
        idle = new ArrayList<>(view.ready());
    }

    /** A worker for each mission, an escort for each worker, and the scouts left over on patrol. */
    public static List<PlannedMission> plan(AlliedView view, long seed) {
        AlliedStaff staff = new AlliedStaff(view, seed);
        view.schedule()
                .forEach(mission -> staff.sheet.add(staff.manned(mission).orElse(PlannedMission.scratch(mission))));
        staff.reinforce(2);
        staff.raidWhereNoCameraIsLeft();
        staff.patrol();
        staff.reinforce(staff.terms.largestFlight());
        return List.copyOf(staff.sheet);
    }

    private Optional<PlannedMission> manned(ScheduledMission mission) {
        return take(crew -> mission.suits(crew.type()))
                .map(id -> PlannedMission.blank(mission).with(List.of(id)));
    }

    private void raidWhereNoCameraIsLeft() {
        for (int i = 0; i < sheet.size(); i++) {
            PlannedMission line = sheet.get(i);
            if (line.scratched() && line.job().kind() == MissionType.PHOTO) {
                sheet.set(i, manned(ScheduledMission.RAID).orElse(line));
            }
        }
    }

    /** Adds an aircraft to each flight that is under a size: a scout, while any are left. */
    private void reinforce(int size) {
        for (int i = 0; i < sheet.size(); i++) {
            PlannedMission line = sheet.get(i);
            List<String> flight = new ArrayList<>(line.flight());
            if (!line.scratched() && flight.size() < Math.min(size, terms.largestFlight())) {
                take(AlliedStaff::isScout)
                        .or(() -> take(crew -> line.job().suits(crew.type())))
                        .ifPresent(flight::add);
                sheet.set(i, line.with(flight));
            }
        }
    }

    /** A patrol flies at the height of a scheduled mission, so that the Germans may mistake it for one. */
    private void patrol() {
        long flown = sheet.stream().filter(line -> !line.scratched()).count();
        if (flown < terms.mostMissions()
                && idle.stream().filter(AlliedStaff::isScout).count() >= 2) {
            List<String> pair = Stream.generate(() -> take(AlliedStaff::isScout).orElseThrow())
                    .limit(Math.min(2, terms.largestFlight()))
                    .toList();
            int like = view.schedule()
                    .get(Math.floorMod(seed, view.schedule().size()))
                    .altitude();
            int altitude = Collections.min(
                    ScheduledMission.PATROL_ALTITUDES, Comparator.comparingInt(it -> Math.abs(it - like)));
            sheet.add(PlannedMission.blank(ScheduledMission.patrol(altitude)).with(pair));
        }
    }

    private Optional<String> take(Predicate<Aircrew> wanted) {
        Optional<Aircrew> crew = idle.stream().filter(wanted).findFirst();
        crew.ifPresent(idle::remove);
        return crew.map(Aircrew::id);
    }

    private static boolean isScout(Aircrew crew) {
        return !crew.type().isTwoSeater();
    }
}
