package tailskid.engine.analysis;

import tailskid.engine.game.SavedGame;

/** A batch of games. Each has a seed of its own, so the tally is the same for any number of threads. */
public final class Simulation {
    private final Series series;
    private final BatchRunner runner;
    private Tally tally = Tally.EMPTY;

    /** Told of each game as it ends: from any thread and in any order, but of one game at a time. */
    @FunctionalInterface
    public interface Watcher {
        Watcher NOBODY = (nth, game, soFar) -> {};

        /** The nth game, counting from 0, is over. It is not kept, so memory stays flat. */
        void finished(int nth, SavedGame game, Tally soFar);
    }

    public Simulation(Series series, int games, long seed) {
        this.series = series;
        this.runner = new BatchRunner(games, seed);
    }

    /**
     * Plays the batch and waits for it. If it is cancelled or the caller is interrupted, the tally is of the games
     * finished. Whatever the watcher throws stops the batch and is thrown from here.
     */
    public Tally run(int threads, Watcher watcher) {
        runner.run(threads, (nth, seed) -> series.game(nth, seed).play(), (game, nth) -> count(nth, game, watcher));
        return tally();
    }

    /** Lets the games under way finish, and starts no more. Any thread may call it. */
    public void cancel() {
        runner.cancel();
    }

    private synchronized void count(int nth, Playout.Finished game, Watcher watcher) {
        tally = tally.plus(game.result().winner(), game.turns(), series.firstSide(nth));
        watcher.finished(nth, game.save(), tally);
    }

    private synchronized Tally tally() {
        return tally;
    }
}
