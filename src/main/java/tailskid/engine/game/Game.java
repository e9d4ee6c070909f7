package tailskid.engine.game;

import java.util.List;
import tailskid.common.Ruling;
import tailskid.common.UnhandledCase;
import tailskid.engine.aircraft.Side;

/** The whole truth about a game at one moment, and the one referee that every order goes through. */
public record Game(Battle battle, Secrets allied, Secrets german, Dice dice) {

    /** Raised whenever a correction makes some order legal or illegal, or changes what it causes. */
    public static final int RULES_REVISION = 1;

    /** A game after an order, and all that happened up to the next decision. */
    public record Outcome(Game game, List<Event> events) {}

    /** Sets a game up and plays on to its first decision. */
    public static Outcome start(Setup setup, long seed) {
        OrderTransaction transaction = new OrderTransaction(unstarted(setup, seed));
        new Sequence(transaction).playOn();
        return transaction.outcome();
    }

    static Game unstarted(Setup setup, long seed) {
        return new Game(Battle.opening(setup), Secrets.NONE, Secrets.NONE, new Dice(seed, 0));
    }

    public Ruling<Outcome> apply(Order order) {
        OrderTransaction transaction = new OrderTransaction(this);
        return new Referee(transaction).carryOut(order).map(done -> {
            new Sequence(transaction).playOn();
            return transaction.outcome();
        });
    }

    public SideView view(Side side) {
        return new SideView(side, battle, side == Side.ALLIED ? allied : german);
    }

    /** The seed of a side's computer pilots. The dice can be worked out from it, so it is as secret as they are. */
    public long pilotSeed(Side side) {
        return Dice.stream(dice.seed(), side == Side.ALLIED ? 0 : 1);
    }

    /** The game after an event, which is taken on trust. */
    public Game after(Event event) {
        if (event instanceof SecretEvent secret) {
            return secret.side() == Side.ALLIED
                    ? new Game(battle, secret.applyTo(allied), german, dice)
                    : new Game(battle, allied, secret.applyTo(german), dice);
        }
        if (event instanceof PlotEvent.PlotsRevealed) {
            return new Game(battle, allied.withPlots(List.of()), german.withPlots(List.of()), dice);
        }
        if (event instanceof PublicEvent seen) {
            return new Game(seen.applyTo(battle), allied, german, dice.after(event.roll()));
        }
        if (event instanceof DiceChanged changed) {
            return new Game(battle, allied, german, new Dice(changed.seed(), 0));
        }
        throw new UnhandledCase(event);
    }

    public Game after(List<Event> events) {
        Game game = this;
        for (Event event : events) {
            game = game.after(event);
        }
        return game;
    }
}
