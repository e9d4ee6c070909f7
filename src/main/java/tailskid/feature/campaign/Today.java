package tailskid.feature.campaign;

import java.util.List;
import java.util.stream.Stream;
import tailskid.engine.game.SavedGame;

/**
 * The day under way. None of it reaches the roster before the evening.
 *
 * @param sheet the Allied plan
 * @param flights the German flights still on the ground
 * @param fights the records of the missions intercepted, in order; during a fight, the last is unfinished
 */
public record Today(
        int day,
        Phase phase,
        List<PlannedMission> sheet,
        List<List<String>> flights,
        List<FlownMission> flown,
        List<SavedGame> fights) {
    public Today {
        sheet = List.copyOf(sheet);
        flights = flights.stream().<List<String>>map(List::copyOf).toList();
        flown = List.copyOf(flown);
        fights = List.copyOf(fights);
    }

    static Today dawn(int day) {
        return new Today(day, Phase.ALLIED_PLAN, List.of(), List.of(), List.of(), List.of());
    }

    Today in(Phase next) {
        return new Today(day, next, sheet, flights, flown, fights);
    }

    Today withSheet(List<PlannedMission> plan) {
        return new Today(day, phase, plan, flights, flown, fights);
    }

    Today withFlights(List<List<String>> left) {
        return new Today(day, phase, sheet, left, flown, fights);
    }

    Today plus(FlownMission mission) {
        return new Today(
                day,
                phase,
                sheet,
                flights,
                Stream.concat(flown.stream(), Stream.of(mission)).toList(),
                fights);
    }

    /** With the record of the current mission's fight added or replaced. */
    Today recording(SavedGame fight) {
        long earlier = flown.stream().filter(FlownMission::wasIntercepted).count();
        return new Today(
                day,
                phase,
                sheet,
                flights,
                flown,
                Stream.concat(fights.stream().limit(earlier), Stream.of(fight)).toList());
    }
}
