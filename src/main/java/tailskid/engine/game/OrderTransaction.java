package tailskid.engine.game;

import java.util.ArrayList;
import java.util.List;
import tailskid.engine.aircraft.Aircraft;
import tailskid.engine.aircraft.Side;
import tailskid.engine.rules.Roll;
import tailskid.engine.rules.Rules;
import tailskid.engine.rules.Sky;

/** Collects the events of one order, and the game as they change it. It is discarded if the order is refused. */
final class OrderTransaction {

    private final List<Event> events = new ArrayList<>();
    private Game game;

    OrderTransaction(Game game) {
        this.game = game;
    }

    Battle battle() {
        return game.battle();
    }

    Sky sky() {
        return battle().sky();
    }

    Rules rules() {
        return battle().rules();
    }

    Aircraft aircraft(String id) {
        return battle().aircraft(id);
    }

    SideView view(Side side) {
        return game.view(side);
    }

    /** The next dice. They are used up when the event that carries them is recorded. */
    Roll roll(int count) {
        return game.dice().peek(count);
    }

    void record(Event event) {
        events.add(event);
        game = game.after(event);
    }

    Game.Outcome outcome() {
        return new Game.Outcome(game, List.copyOf(events));
    }
}
