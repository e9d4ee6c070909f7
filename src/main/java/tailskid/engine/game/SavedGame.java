package tailskid.engine.game;

import java.util.List;

/** All that a save file holds: the game's record, who sits where, and the table's customs. */
public record SavedGame(GameRecord record, List<Seat> seats, TableSettings customs) {

    public SavedGame {
        seats = List.copyOf(seats);
    }

    public SavedGame(GameRecord record, List<Seat> seats) {
        this(record, seats, TableSettings.NONE);
    }
}
