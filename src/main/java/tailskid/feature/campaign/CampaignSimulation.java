package tailskid.feature.campaign;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.stream.IntStream;
import tailskid.engine.aircraft.Side;
import tailskid.engine.analysis.Tally;
import tailskid.engine.game.Dice;
import tailskid.engine.game.Skill;
import tailskid.engine.scenario.Winner;

/** Whole campaigns, computer against computer. Each has a seed of its own, so any number of threads gives the same. */
public record CampaignSimulation(CampaignSetup theatre, Skill allied, Skill german, Doctrine doctrine) {
    /** Told of each campaign as it ends: from any thread and in any order, but of one at a time. */
    @FunctionalInterface
    public interface Watcher {
        void finished(int nth, Campaign campaign, int soFar);
    }

    /** The sums over a batch. The tally counts days as its turns. */
    public static final class Summary {
        private final Map<Winner, Integer> wins = new EnumMap<>(Winner.class);
        private final Map<Side, Long> points = new EnumMap<>(Side.class);
        private final Map<Side, Long> losses = new EnumMap<>(Side.class);
        private long days;
        private long squaredDays;

        private void add(Bulletin end) {
            wins.merge(requireNonNull(end.result()).winner(), 1, Integer::sum);
            days += end.day();
            squaredDays += (long) end.day() * end.day();
            for (Side side : Side.values()) {
                points.merge(side, (long) end.score(side), Long::sum);
                losses.merge(side, (long) end.losses(side), Long::sum);
            }
        }

        public Tally tally() {
            return new Tally(
                    wins.getOrDefault(Winner.ALLIED, 0),
                    wins.getOrDefault(Winner.GERMAN, 0),
                    wins.getOrDefault(Winner.DRAW, 0),
                    days,
                    squaredDays);
        }

        public double meanPoints(Side side) {
            return points.getOrDefault(side, 0L) / (double) tally().games();
        }

        public double meanLosses(Side side) {
            return losses.getOrDefault(side, 0L) / (double) tally().games();
        }
    }

    /** Plays a batch and waits for it. Whatever the watcher throws is thrown from here. */
    public Summary run(int games, long seed, int threads, Watcher watcher) {
        Summary summary = new Summary();
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            pool.invoke(ForkJoinTask.adapt(() -> IntStream.range(0, games)
                    .parallel()
                    .forEach(nth -> {
                        Campaign end = play(Dice.stream(seed, nth));
                        synchronized (summary) {
                            summary.add(end.bulletin());
                            watcher.finished(nth, end, summary.tally().games());
                        }
                    })));
        } finally {
            pool.shutdownNow();
        }
        return summary;
    }

    private Campaign play(long seed) {
        return new CampaignAutopilot(doctrine)
                .finish(Campaign.start(theatre, new Staffing(List.of(), allied, german), seed));
    }
}
