package tailskid.feature.quick.ui;

import java.time.Instant;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.feature.quick.ScoreFile;
import tailskid.feature.quick.Scoreboard;
import tailskid.session.Table;
import tailskid.ui.result.ResultScreen;
import tailskid.ui.shell.BattleContext;
import tailskid.ui.shell.GameKind;
import tailskid.ui.shell.Screen;
import tailskid.ui.shell.Shell;

/** Counts the scenarios that people play on the evening's scoreboard. */
record ScenarioScoring(Shell shell, Scorer scorer) implements GameKind {

    ScenarioScoring(Shell shell) {
        this(shell, new Scorer(shell, new ScoreFile(shell.library().user())));
    }

    @Override
    public boolean includes(SavedGame game) {
        return game.origin().equals(SavedGame.SCENARIO) && game.seats().stream().anyMatch(Seat::isPerson);
    }

    @Override
    public BattleContext begin(Table table) {
        scorer.whenOver(table, over -> scorer.update(scores -> scores.plus(Scoreboard.entry(over, Instant.now()))));
        return () -> shell.showResult(table);
    }

    /** Adds no score, since a game that is loaded already finished was not played this evening. */
    @Override
    public Screen result(Table table) {
        ResultScreen report = new ResultScreen(shell, table);
        Scoreboard board = Scoreboard.of(scorer.peek(), Instant.now());
        return board.isContested() ? report.beside(ScoreboardSheet.of(board)) : report;
    }
}
