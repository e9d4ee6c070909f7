package tailskid.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import tailskid.engine.aircraft.Side;
import tailskid.engine.game.SavedGame;
import tailskid.session.Table;
import tailskid.testing.Samples;
import tailskid.testing.Stock;
import tailskid.ui.battle.BattleTestBase;
import tailskid.ui.kit.Parts;
import tailskid.ui.shell.BattleContext;
import tailskid.ui.shell.Feature;
import tailskid.ui.shell.GameKind;
import tailskid.ui.shell.MenuTile;
import tailskid.ui.shell.Screen;
import tailskid.ui.shell.Shell;

/** A feature needs nothing of the window but a place in its list. */
class NewFeatureTest extends BattleTestBase {
    private static final class AirRace implements Feature, GameKind {
        private Shell shell;

        @Override
        public void install(Shell window, Hooks hooks) {
            shell = window;
            hooks.addTile(new MenuTile(
                    "race",
                    "Air race",
                    "First home wins",
                    new MenuTile.Icon("M0 0H40V40Z", "M0 0V40H40Z"),
                    this::start));
            hooks.addGames(this);
        }

        private void start() {
            shell.play(Samples.played(Stock.VOSS, 1, 1).from("air-race"));
        }

        @Override
        public boolean includes(SavedGame game) {
            return game.origin().equals("air-race");
        }

        @Override
        public BattleContext begin(Table table) {
            return () -> shell.showResult(table);
        }

        @Override
        public Screen result(Table table) {
            return () -> podium;
        }

        private final Parent podium = Parts.named("podium", new Pane());
    }

    @Override
    protected List<Feature> features() {
        return List.of(new AirRace());
    }

    @Test
    void itHasItsTileAndLeadsOnFromItsGamesEvenAfterLoading() {
        pick("#open-race");
        pickedFile = home.resolve("race.json");
        type(KeyCode.ESCAPE).clickOn("#save").clickOn("#leave");

        pick("#open-load");
        concede(Side.GERMAN);
        pick("#see-result");

        assertThat(shows("#podium")).isTrue();
    }
}
