package tailskid.engine.analysis;

import tailskid.engine.aircraft.Side;
import tailskid.engine.scenario.Winner;

/**
 * The score of a batch. It holds whole numbers only, so the order in which games finish cannot change it. In a
 * scenario the first contestant is the Allies.
 */
public record Tally(int firstWins, int secondWins, int draws, long turns, long squaredTurns) {
    public static final Tally EMPTY = new Tally(0, 0, 0, 0, 0);

    public Tally plus(Winner winner, int length, Side firstSide) {
        return new Tally(
                firstWins + (winner == Winner.of(firstSide) ? 1 : 0),
                secondWins + (winner == Winner.of(firstSide.enemy()) ? 1 : 0),
                draws + (winner == Winner.DRAW ? 1 : 0),
                turns + length,
                squaredTurns + (long) length * length);
    }

    public int games() {
        return firstWins + secondWins + draws;
    }

    /** A number of games as a share of them all. */
    public Interval share(int count) {
        return Interval.ofShare(count, games());
    }

    /** The first contestant's share of the games that were not drawn. */
    public Interval firstShareOfDecided() {
        return Interval.ofShare(firstWins, firstWins + secondWins);
    }

    public Interval meanTurns() {
        return Interval.ofMean(turns, squaredTurns, games());
    }
}
