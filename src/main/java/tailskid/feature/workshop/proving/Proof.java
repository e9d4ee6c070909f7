package tailskid.feature.workshop.proving;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import tailskid.engine.analysis.Simulation;
import tailskid.engine.analysis.Tally;

/** One run of the proving ground. Any thread may read it or cancel it while another runs it. */
public final class Proof {
    private final List<Contest> contests;
    private final int games;
    private final long seed;

    /** This version's contests, and then the previous version's. */
    private final List<ContestStanding> standings = new CopyOnWriteArrayList<>();

    private volatile boolean stopped;

    /** Every contest has so many games from the same seed, so two versions of a design meet the same starts. */
    public Proof(List<Contest> contests, List<Contest> ofPreviousVersion, int games, long seed) {
        this.contests = List.copyOf(contests);
        this.games = games;
        this.seed = seed;
        Stream.concat(
                        contests.stream(),
                        ofPreviousVersion.stream()
                                .filter(old -> contests.stream().anyMatch(old::matches)))
                .forEach(contest -> standings.add(new ContestStanding(contest, Tally.EMPTY, Tally.EMPTY, Map.of())));
    }

    /** Reuses the results of contests that an earlier run finished, since they would come out the same. */
    public void recall(Proof earlier) {
        if (earlier.seed == seed) {
            standings.replaceAll(fresh -> earlier.standings.stream()
                    .filter(old -> old.tally().games() == games && old.contest().equals(fresh.contest()))
                    .findFirst()
                    .orElse(fresh));
        }
    }

    /** Plays the games and blocks until they end. The listener is called, on any thread, after each one. */
    public void run(int threads, Runnable listener) {
        try {
            for (int index = 0; index < standings.size() && !stopped; index++) {
                if (standings.get(index).tally().games() < games) {
                    play(index, threads, listener);
                }
            }
        } finally {
            stopped = true;
        }
    }

    /** What has been played so far is kept. */
    public void cancel() {
        stopped = true;
    }

    public boolean isRunning() {
        return !stopped;
    }

    public int played() {
        return standings.stream().mapToInt(standing -> standing.tally().games()).sum();
    }

    public int total() {
        return standings.size() * games;
    }

    public int gamesEach() {
        return games;
    }

    public List<ContestStanding> standings() {
        List<ContestStanding> all = List.copyOf(standings);
        List<ContestStanding> previous = all.subList(contests.size(), all.size());
        return all.subList(0, contests.size()).stream()
                .map(now -> new ContestStanding(
                        now.contest(),
                        now.tally(),
                        previous.stream()
                                .filter(old -> old.contest().matches(now.contest()))
                                .map(ContestStanding::tally)
                                .findFirst()
                                .orElse(Tally.EMPTY),
                        now.samples()))
                .toList();
    }

    private void play(int index, int threads, Runnable listener) {
        Simulation simulation = new Simulation(standings.get(index).contest().series(), games, seed);
        simulation.run(threads, (nth, game, soFar) -> {
            if (stopped) {
                simulation.cancel();
            } else {
                standings.set(index, standings.get(index).after(soFar, game));
                listener.run();
            }
        });
    }
}
