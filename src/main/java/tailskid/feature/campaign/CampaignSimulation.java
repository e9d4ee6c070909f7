package tailskid.feature.campaign;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import tailskid.engine.aircraft.Side;
import tailskid.engine.analysis.BatchRunner;
import tailskid.engine.analysis.Tally;
import tailskid.engine.game.Skill;

/** Whole campaigns, computer against computer. Each has a seed of its own, so any number of threads gives the same. */
public record CampaignSimulation(CampaignSetup setup, Skill allied, Skill german, Doctrine doctrine) {
    /** Told of each campaign as it ends: from any thread and in any order, but of one at a time. */
    @FunctionalInterface
    public interface Watcher {
        void finished(int nth, Campaign campaign, int soFar);
    }

    /** The sums over a batch. The tally counts days as its turns. */
    public record Summary(Tally tally, Map<Side, Long> points, Map<Side, Long> losses) {
        private static final Summary EMPTY = new Summary(Tally.EMPTY, Map.of(), Map.of());

        private Summary plus(Bulletin end) {
            return new Summary(
                    tally.plus(requireNonNull(end.result()).winner(), end.day(), Side.ALLIED),
                    plus(points, end::score),
                    plus(losses, end::losses));
        }

        private static Map<Side, Long> plus(Map<Side, Long> sums, ToIntFunction<Side> more) {
            return Arrays.stream(Side.values())
                    .collect(Collectors.toUnmodifiableMap(
                            side -> side, side -> sums.getOrDefault(side, 0L) + more.applyAsInt(side)));
        }

        public double meanPoints(Side side) {
            return points.getOrDefault(side, 0L) / (double) tally.games();
        }

        public double meanLosses(Side side) {
            return losses.getOrDefault(side, 0L) / (double) tally.games();
        }
    }

    /** Plays a batch and waits for it. Whatever the watcher throws is thrown from here. */
    public Summary run(int games, long seed, int threads, Watcher watcher) {
        AtomicReference<Summary> summary = new AtomicReference<>(Summary.EMPTY);
        new BatchRunner(games, seed).run(threads, (nth, gameSeed) -> play(gameSeed), (end, nth) -> {
            Summary soFar = summary.updateAndGet(sums -> sums.plus(end.bulletin()));
            watcher.finished(nth, end, soFar.tally().games());
        });
        return requireNonNull(summary.get());
    }

    private Campaign play(long seed) {
        return new CampaignAutopilot(doctrine)
                .finish(Campaign.start(setup, new Staffing(List.of(), allied, german), seed));
    }
}
