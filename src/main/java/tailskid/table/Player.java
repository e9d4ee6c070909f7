package tailskid.table;

import tailskid.game.Seat;

/** A person at the table, with the settings that go with them to each of their seats. */
public record Player(String name, Seat.ReturnFire returnFire, boolean aids) {

    public static Player named(String name) {
        return new Player(name, Seat.ReturnFire.UNLESS_JAM, true);
    }
}
