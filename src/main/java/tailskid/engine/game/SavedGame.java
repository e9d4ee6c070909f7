package tailskid.engine.game;

import java.util.List;
import java.util.Optional;

/**
 * All that a save file holds: the game's record, who sits where, and the table's settings.
 *
 * @param origin where the game was set up, which decides what follows it
 */
public record SavedGame(GameRecord record, List<Seat> seats, TableSettings customs, String origin) {
    /** The origin of a game that is nothing more than its scenario. */
    public static final String SCENARIO = "scenario";

    public SavedGame {
        seats = List.copyOf(seats);
    }

    public SavedGame(GameRecord record, List<Seat> seats) {
        this(record, seats, TableSettings.NONE, SCENARIO);
    }

    public SavedGame with(GameRecord otherRecord) {
        return new SavedGame(otherRecord, seats, customs, origin);
    }

    public SavedGame with(TableSettings settings) {
        return new SavedGame(record, seats, settings, origin);
    }

    /** With other seats from here on, and a note of each aircraft that people have from the computer. */
    public SavedGame seating(List<Seat> otherSeats) {
        List<TableSettings.Relief> reliefs = otherSeats.stream()
                .filter(Seat::isPerson)
                .flatMap(seat -> seat.aircraft().stream())
                .flatMap(aircraft -> customs.reliefOf(aircraft).or(() -> reliefNow(aircraft)).stream())
                .toList();
        return new SavedGame(record, otherSeats, customs.with(reliefs), origin);
    }

    public SavedGame from(String otherOrigin) {
        return new SavedGame(record, seats, customs, otherOrigin);
    }

    private Optional<TableSettings.Relief> reliefNow(String aircraft) {
        return seats.stream()
                .filter(seat -> seat.aircraft().contains(aircraft))
                .findFirst()
                .map(Seat::computer)
                .map(skill -> new TableSettings.Relief(
                        aircraft, skill, record.entries().size()));
    }
}
