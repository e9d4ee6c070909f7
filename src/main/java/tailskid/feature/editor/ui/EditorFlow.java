package tailskid.feature.editor.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import tailskid.engine.game.GameRecord;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Seat;
import tailskid.engine.game.Setup;
import tailskid.feature.editor.ScenarioStore;
import tailskid.session.Lineup;
import tailskid.session.Table;
import tailskid.ui.briefing.BriefingScreen;
import tailskid.ui.result.ResultScreen;
import tailskid.ui.shell.BattleContext;
import tailskid.ui.shell.GameKind;
import tailskid.ui.shell.Screen;
import tailskid.ui.shell.Shell;
import tailskid.ui.shell.Venue;
import tailskid.ui.shell.WayOut;

/** Opens the editor, and leads back to it from a scenario that is played from there. */
final class EditorFlow implements GameKind {
    private static final String ORIGIN = "editor";

    private final Shell shell;

    /** That of the last editor to be shown, with its undo history. */
    private Optional<ScenarioStore> last = Optional.empty();

    EditorFlow(Shell shell) {
        this.shell = shell;
    }

    void showEditor() {
        show(new ScenarioStore(shell.library()));
    }

    @Override
    public boolean includes(SavedGame game) {
        return game.origin().equals(ORIGIN);
    }

    @Override
    public BattleContext begin(Table table) {
        return BattleContext.leadingBack(() -> shell.showResult(table), wayBack(table));
    }

    @Override
    public Screen result(Table table) {
        List<Node> onward = new ArrayList<>(List.of(wayBack(table).button()));
        onward.addAll(ResultScreen.replays(shell, table, venue(table.battle().setup())));
        return new ResultScreen(shell, table, List.of(), onward);
    }

    private void brief(Setup setup) {
        shell.show(new BriefingScreen(shell, setup, Lineup.of(setup.scenario()), shell.library(), venue(setup)));
    }

    private Venue venue(Setup played) {
        return new Venue("Editor", () -> goBackTo(played), this::start);
    }

    private void start(Setup setup, List<Seat> seats) {
        shell.play(new SavedGame(GameRecord.begin(setup, shell.freshSeed()), seats).from(ORIGIN));
    }

    private WayOut wayBack(Table table) {
        return new WayOut(
                "to-editor", "Back to the editor", () -> goBackTo(table.battle().setup()));
    }

    private void goBackTo(Setup played) {
        ScenarioStore store = last.orElseGet(() -> new ScenarioStore(shell.library()));
        shell.attempt("That scenario cannot be opened", () -> store.returnTo(played))
                .ifPresent(draft -> show(store));
    }

    private void show(ScenarioStore store) {
        last = Optional.of(store);
        shell.show(new EditorScreen(shell, store, this::brief));
    }
}
