package tailskid.game;

import java.util.List;

/** All that a save file holds: the game's record, and who sits where. */
public record SavedGame(GameRecord record, List<Seat> seats) {

    public SavedGame {
        seats = List.copyOf(seats);
    }
}
