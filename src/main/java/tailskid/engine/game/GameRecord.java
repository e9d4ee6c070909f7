package tailskid.engine.game;

import java.util.List;
import tailskid.common.Ruling;

/**
 * A game as its history: how it was set up, and each order with the events it caused. Saving, loading, undo and replay
 * all come from this.
 *
 * @param revision that of the rules when the game began
 * @param opening what happened before the first order
 */
public record GameRecord(Setup setup, long seed, int revision, List<Event> opening, List<Entry> entries) {

    /** An order and what came of it. */
    public record Entry(Order order, List<Event> events) {}

    public GameRecord {
        opening = List.copyOf(opening);
        entries = List.copyOf(entries);
    }

    public static GameRecord begin(Setup setup, long seed) {
        return new GameRecord(
                setup, seed, Game.RULES_REVISION, Game.start(setup, seed).events(), List.of());
    }

    /** The game before any event. */
    public Game unstarted() {
        return Game.unstarted(setup, seed);
    }

    /** The game as it stands, from the events alone. */
    public Game game() {
        return unstarted().after(events());
    }

    public List<Event> events() {
        return Lists.join(
                opening,
                entries.stream().flatMap(entry -> entry.events().stream()).toList());
    }

    public GameRecord plus(Order order, List<Event> events) {
        return new GameRecord(setup, seed, revision, opening, Lists.plus(entries, new Entry(order, events)));
    }

    /** The record as it stood after so many orders. */
    public GameRecord upTo(int orders) {
        return new GameRecord(setup, seed, revision, opening, entries.subList(0, orders));
    }

    /**
     * The game as it stands, or the first order that breaks the rules or does not cause the events beside it. A record
     * made under another revision is taken on trust, so that correcting a rule strands no saved game.
     */
    public Ruling<Game> verified() {
        if (revision != Game.RULES_REVISION) {
            return Ruling.allow(game());
        }
        Game.Outcome start = Game.start(setup, seed);
        if (!start.events().equals(opening)) {
            return Ruling.refuse("the opening events do not follow from the scenario and the seed");
        }
        Game game = start.game();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            String which = "order " + (i + 1) + " (turn " + game.battle().turn() + ")";
            Ruling<Game.Outcome> ruling = game.apply(entry.order());
            if (!ruling.isAllowed()) {
                return Ruling.refuse(
                        which + " breaks the rules: " + ruling.refusal().orElseThrow());
            }
            if (!ruling.orThrow().events().equals(entry.events())) {
                return Ruling.refuse(which + " does not cause the events recorded with it");
            }
            game = ruling.orThrow().game();
        }
        return Ruling.allow(game);
    }
}
