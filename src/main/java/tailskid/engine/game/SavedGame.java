package tailskid.engine.game;

import java.util.List;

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

    public SavedGame seating(List<Seat> otherSeats) {
        return new SavedGame(record, otherSeats, customs, origin);
    }

    public SavedGame from(String otherOrigin) {
        return new SavedGame(record, seats, customs, otherOrigin);
    }
}
