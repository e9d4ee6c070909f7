package tailskid.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import tailskid.store.library.UserFolder;
import tailskid.store.settings.Settings;
import tailskid.store.settings.SettingsFile;
import tailskid.ui.battle.BattleTestBase;
import tailskid.ui.kit.sound.Sound;

class SettingsTest extends BattleTestBase {
    private Settings saved() {
        return new SettingsFile(new UserFolder(home)).read();
    }

    @Test
    void largerTextIsRememberedAndGivesWayInASmallWindow() {
        clickOn("#open-settings").clickOn("#text-largest");
        assertThat(saved().textSize()).isEqualTo(Settings.TextSize.LARGEST);
        assertThat(scaleOf("#home")).isEqualTo(1.25);
        assertThat(clippedLabels()).isEmpty();

        shrink();
        assertThat(scaleOf("#home")).isEqualTo(1);

        interact(stage::close);
        assertThat(saved().window()).isEqualTo(new Settings.Place(0, 0, 1280, 720, false));
    }

    @Test
    void withoutAnimationAMoveIsOverAtOnceAndIsHeardUnlessSoundIsOff() {
        clickOn("#open-school");
        pick("#lesson-moving");
        type(KeyCode.ESCAPE).clickOn("#settings").clickOn("#pace-off").type(KeyCode.ESCAPE, KeyCode.SPACE);
        assertThat(shows("#skip")).isFalse();
        assertThat(sounds).containsExactly(Sound.ENGINE);

        type(KeyCode.ESCAPE).clickOn("#settings").clickOn("#sound-off").type(KeyCode.ESCAPE, KeyCode.SPACE);
        assertThat(table().battle().turn()).isEqualTo(3);
        assertThat(sounds).hasSize(1);
    }

    private double scaleOf(String selector) {
        return onUiThread(() ->
                stage.getScene().lookup(selector).getLocalToSceneTransform().getMxx());
    }
}
