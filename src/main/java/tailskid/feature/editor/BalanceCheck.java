package tailskid.feature.editor;

import java.util.ArrayList;
import java.util.List;
import tailskid.common.Words;
import tailskid.engine.aircraft.Side;
import tailskid.engine.analysis.Series;
import tailskid.engine.analysis.Simulation;
import tailskid.engine.analysis.Tally;
import tailskid.engine.game.Setup;
import tailskid.engine.game.Skill;
import tailskid.engine.scenario.Scenario;

/** Plays a draft over and over between equal computer pilots, in the background. */
public final class BalanceCheck {
    /** A result more common than this leaves one side too little to play for. */
    private static final double LOPSIDED = 0.85;

    private static final double EVEN = 0.65;
    /** With fewer games the shares say too little to judge by. */
    private static final int ENOUGH = 20;

    private static final long SEED = 1;

    private final Setup setup;
    private final int games;
    private final Simulation simulation;
    private volatile Tally tally = Tally.EMPTY;
    private volatile boolean running = true;

    public BalanceCheck(Setup setup, Skill skill, int games) {
        this.setup = setup;
        this.games = games;
        simulation = new Simulation(Series.of(setup, skill, skill), games, SEED);
    }

    /**
     * Plays the games and blocks until they end. The listener is called, on any thread, after each one and at the end.
     */
    public void run(Runnable listener) {
        try {
            simulation.run(Math.max(1, Runtime.getRuntime().availableProcessors() - 1), (nth, game, soFar) -> {
                tally = soFar;
                listener.run();
            });
        } finally {
            running = false;
            listener.run();
        }
    }

    public void cancel() {
        simulation.cancel();
        running = false;
    }

    public boolean isRunning() {
        return running;
    }

    public Tally tally() {
        return tally;
    }

    /** Whether the result still applies to a scenario. Names and stories are ignored. */
    public boolean holdsFor(Scenario scenario) {
        return substance(scenario).equals(substance(setup.scenario()));
    }

    public String summary() {
        Tally soFar = tally;
        if (running) {
            return "Played " + soFar.games() + " of " + games + " games.";
        }
        if (soFar.games() < ENOUGH) {
            return Words.count(soFar.games(), "game") + ": too few to judge by.";
        }
        return judgement(soFar) + " " + soFar.games() + " games, about "
                + Math.round(soFar.meanTurns().estimate()) + " turns each.";
    }

    static String judgement(Tally tally) {
        int decided = tally.firstWins() + tally.secondWins();
        if (tally.draws() > decided) {
            return "Mostly drawn.";
        }
        int most = Math.max(tally.firstWins(), tally.secondWins());
        String stronger = "the " + (most == tally.firstWins() ? Side.ALLIED : Side.GERMAN).plural() + ".";
        if (most > LOPSIDED * decided) {
            return "One-sided, for " + stronger;
        }
        return most > EVEN * decided ? "Leans to " + stronger : "An even game.";
    }

    private static List<Object> substance(Scenario scenario) {
        List<Object> parts =
                new ArrayList<>(List.of(scenario.first(), scenario.turnLimit(), scenario.level(), scenario.options()));
        for (Side side : Side.values()) {
            parts.add(Lenses.objective(side).set(scenario, "").force(side));
        }
        scenario.victory().forEach(rule -> parts.add(List.of(rule.winner(), rule.when())));
        return parts;
    }
}
