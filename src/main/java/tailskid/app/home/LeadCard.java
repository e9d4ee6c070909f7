package tailskid.app.home;

import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Setup;
import tailskid.session.GameProgress;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Drawing;

/** The gold card: the newest unfinished game or, with none, the first scenario. */
final class LeadCard extends StackPane {
    private Runnable action;
    private boolean pressedEarly;

    /** It waits to be told what to offer, and then takes up any press. */
    LeadCard(boolean hasAutosaves) {
        action = () -> pressedEarly = true;
        fill(hasAutosaves, Parts.styled(new StackPane(), "thumbnail"), "", "");
    }

    void press() {
        action.run();
    }

    void offer(Setup scenario, Runnable takeOff) {
        fill(false, Vignette.thumbnail(scenario), scenario.scenario().name(), "Read the briefing, and fly");
        arm(takeOff);
    }

    void offer(SavedGame game, Runnable resume) {
        Setup setup = game.record().setup();
        fill(true, Vignette.thumbnail(setup), setup.scenario().name(), GameProgress.of(game));
        arm(resume);
    }

    private void arm(Runnable offered) {
        action = offered;
        if (pressedEarly) {
            press();
        }
    }

    private void fill(boolean continues, Node picture, String name, String detail) {
        String title = continues ? "Continue" : "Take off";
        VBox words = Parts.column(
                "lead-words", Parts.label(title, "display"), Parts.paragraph(name, "strong"), Parts.paragraph(detail));
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox card = Parts.row("lead-card", picture, words, Drawing.path("M0 0L10 10L0 20", "chevron"));
        getChildren()
                .setAll(Parts.pressable(Parts.named(continues ? "continue" : "take-off", card), title, this::press));
    }
}
