package tailskid.engine.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.Decision;
import tailskid.engine.game.Game;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.Order;
import tailskid.engine.game.Result;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.engine.pilot.Pilot;

/** One game, computer against computer. */
public record Playout(Setup setup, Skill allied, Skill german, long seed) {
    /** Plays to the end. The same seed gives the same game. */
    public Finished play() {
        return playOn(GameRecord.begin(setup, seed));
    }

    /** Plays to the end from wherever a record of this game has got to. */
    public Finished playOn(GameRecord soFar) {
        Game game = soFar.game();
        List<GameRecord.Entry> entries = new ArrayList<>(soFar.entries());
        while (!game.battle().isOver()) {
            Decision decision = game.battle().decision().orElseThrow();
            Order order = Pilot.of(skill(decision.side()), game.pilotSeed(decision.side()))
                    .decide(game.view(decision.side()), decision.aircraft());
            Game.Outcome outcome = game.apply(order).orThrow();
            entries.add(new GameRecord.Entry(order, outcome.events()));
            game = outcome.game();
        }
        GameRecord record = new GameRecord(setup, seed, soFar.revision(), soFar.opening(), entries);
        List<Seat> seats = Arrays.stream(Side.values())
                .map(side -> Seat.computer(skill(side), setup.scenario(), side))
                .toList();
        return new Finished(
                new SavedGame(record, seats),
                requireNonNull(game.battle().result()),
                game.battle().turn());
    }

    /** A game played out, ready to be saved or counted. */
    public record Finished(SavedGame save, Result result, int turns) {}

    private Skill skill(Side side) {
        return side == Side.ALLIED ? allied : german;
    }
}
