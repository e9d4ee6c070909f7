package tailskid.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tailskid.common.Background;
import tailskid.engine.game.Game;
import tailskid.engine.game.SavedGame;
import tailskid.store.library.UserFolder;
import tailskid.store.save.Autosaves;
import tailskid.store.save.SaveFile;
import tailskid.testing.Samples;
import tailskid.testing.Stock;
import tailskid.ui.battle.BattleTestBase;

/** The window's thread never waits for slow work, and shows when it fails. */
class SlowWorkTest extends BattleTestBase {
    private final List<Runnable> waiting = new ArrayList<>();

    @Override
    protected Background background() {
        return new Background(waiting::add, Platform::runLater, tick -> {});
    }

    private void finishWork() {
        settled(() -> interact(() -> {
            List<Runnable> jobs = List.copyOf(waiting);
            waiting.clear();
            jobs.forEach(Runnable::run);
        }));
    }

    @Test
    void theHomeScreenShowsBeforeAnyAutosaveIsReadAndRemembersAnEarlyPress() {
        Autosaves autosaves = new Autosaves(new UserFolder(home));
        SavedGame game = Samples.played(Stock.VOSS, 1, 0);
        IntStream.range(0, 8).forEach(nth -> autosaves.write("game-" + nth, game));

        settled(() -> interact(window::showHome));
        assertThat(textOf("#continue")).doesNotContain("Voss");
        assertThat(textOf("#open-unfinished")).isEqualTo("8 unfinished");

        clickOn("#open-unfinished").clickOn("#older");
        finishWork();
        assertThat(lookup(".unfinished-game").queryAll()).hasSize(2);

        settled(() -> interact(window::showHome));
        clickOn("#continue");
        finishWork();
        assertThat(table().saved()).isEqualTo(game);
    }

    @Test
    void theCampaignScreenOpensBeforeItsAutosavesAreReadAndCanBeLeft() {
        clickOn("#open-campaign").clickOn("#begin");
        settled(() -> interact(window::showHome));

        clickOn("#open-campaign").type(KeyCode.ENTER);
        assertThat(textOf("#campaign-opening")).contains("Reading");
        type(KeyCode.ESCAPE);
        finishWork();
        assertThat(shows("#home")).isTrue();

        clickOn("#open-campaign");
        finishWork();
        assertThat(textOf("#campaign-opening")).contains("day 1 of 7");
    }

    @Test
    void aGameWhoseOrdersCannotBeCheckedSaysSo() throws IOException {
        String text = SaveFile.text(Samples.played(Stock.VOSS, 1, 1));
        pickedFile = Files.writeString(home.resolve("game.json"), text);
        settled(() -> interact(window::load));
        assertThat(shows("#dialog")).isFalse();

        Files.writeString(pickedFile, text.replace("\"revision\": " + Game.RULES_REVISION, "\"revision\": 99"));
        settled(() -> interact(window::load));

        assertThat(textOf("#dialog")).contains("These orders are not checked");
    }
}
