package tailskid.session;

import java.util.ArrayList;
import java.util.List;
import tailskid.engine.game.Seat;

/** A person at the table, with the settings that go with them to each of their seats. */
public record Player(String name, Seat.ReturnFire returnFire, boolean aids) {

    public static Player named(String name) {
        return new Player(name, Seat.ReturnFire.UNLESS_JAM, true);
    }

    /** So many players: the first of those there are, and then newcomers with numbers for names. */
    public static List<Player> upTo(int count, List<Player> present) {
        List<Player> players = new ArrayList<>(present.subList(0, Math.min(count, present.size())));
        for (int number = players.size() + 1; players.size() < count; number++) {
            String name = "Player " + number;
            if (players.stream().noneMatch(player -> player.name().equals(name))) {
                players.add(named(name));
            }
        }
        return players;
    }

    /** Whether a name is one that newcomers are given. */
    static boolean isNumbered(String name) {
        return name.matches("Player \\d+");
    }
}
