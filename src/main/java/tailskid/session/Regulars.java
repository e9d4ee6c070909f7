package tailskid.session;

import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import tailskid.common.Lists;

/** The people who have played here, the latest first. Every mode offers their names in place of "Player 1". */
public record Regulars(List<String> names) {

    public static final Regulars NONE = new Regulars(List.of());

    /** Keeps each real name once, in any letter case, and no more than a table can seat. */
    public Regulars {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        names = names.stream()
                .map(String::strip)
                .filter(name -> !name.isEmpty() && !Player.isNumbered(name))
                .filter(seen::add)
                .limit(Lineup.MOST_PLAYERS)
                .toList();
    }

    /** After a game that these people began. */
    public Regulars after(List<String> playing) {
        return new Regulars(Lists.join(playing, names));
    }

    /** The names for so many people, with numbers once the regulars run out. */
    public List<String> first(int count) {
        return Player.upTo(count, names.stream().map(Player::named).toList()).stream()
                .map(Player::name)
                .toList();
    }

    /** Names the players who have only a number. */
    public Lineup fill(Lineup lineup) {
        return replace(lineup, Player::isNumbered);
    }

    /** Seats the latest people at a table that was set up earlier. Those who are at it already keep their places. */
    public Lineup recall(Lineup lineup) {
        Regulars latest = new Regulars(first(lineup.players().size()));
        return latest.replace(latest.fill(lineup), name -> latest.names.stream().noneMatch(name::equalsIgnoreCase));
    }

    private Lineup replace(Lineup lineup, Predicate<String> givesWay) {
        Iterator<String> absent = names.stream()
                .filter(name -> lineup.names().stream().noneMatch(name::equalsIgnoreCase))
                .iterator();
        Lineup named = lineup;
        for (int index = 0; index < lineup.players().size() && absent.hasNext(); index++) {
            Player player = lineup.players().get(index);
            if (givesWay.test(player.name())) {
                named = named.withPlayer(index, new Player(absent.next(), player.returnFire(), player.aids()));
            }
        }
        return named;
    }
}
