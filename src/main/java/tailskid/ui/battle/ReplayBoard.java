package tailskid.ui.battle;

import java.util.List;
import tailskid.engine.game.Battle;
import tailskid.engine.log.LogLine;
import tailskid.session.Replay;
import tailskid.ui.board.BoardView;
import tailskid.ui.shell.Preferences;

/** The board of a replay, drawn and animated just as in battle. */
public final class ReplayBoard {

    private final Replay replay;
    private final BoardView board;
    private final LogAndTrails logAndTrails = new LogAndTrails();
    private final Playback playback;

    public ReplayBoard(Preferences preferences, Replay replay) {
        this.replay = replay;
        this.board = new BoardView(replay.end().board());
        this.playback = new Playback(board, preferences, logAndTrails::add, this::draw);
    }

    public BoardView view() {
        return board;
    }

    public List<LogLine> log() {
        return logAndTrails.log();
    }

    /** Cuts to where the replay stands. */
    public void cut() {
        playback.stop();
        logAndTrails.reset(replay.history());
        draw(replay.battle());
    }

    /** Plays the replay on by one move. */
    public void advance(Runnable then) {
        cut();
        playback.play(replay.advance(), then);
    }

    public void stop() {
        playback.stop();
    }

    private void draw(Battle battle) {
        String active = battle.equals(replay.battle()) ? replay.mover().orElse(null) : null;
        new Tokens(replay.view(battle))
                .drawOn(board, new PlayerColours(replay.seating()), active, logAndTrails.trails(battle));
    }
}
