package tailskid.app.home;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import tailskid.engine.game.Setup;
import tailskid.session.GameProgress;
import tailskid.store.save.Autosave;
import tailskid.ui.kit.Parts;
import tailskid.ui.kit.art.Drawing;

/** The gold card: the newest unfinished game or, with none, the first scenario. */
final class LeadCard extends StackPane {
    private final Setup firstScenario;
    private final Runnable takeOff;
    private final Consumer<Autosave> resume;
    private Runnable action;
    private boolean pressedEarly;

    /** With autosaves, it waits to be {@linkplain #show shown} the newest, and then takes up any press. */
    LeadCard(Setup firstScenario, Runnable takeOff, Consumer<Autosave> resume, boolean hasAutosaves) {
        this.firstScenario = firstScenario;
        this.takeOff = takeOff;
        this.resume = resume;
        action = () -> pressedEarly = true;
        if (hasAutosaves) {
            fill("continue", "Continue", firstScenario, "Your last game", "");
        } else {
            show(Optional.empty());
        }
    }

    void press() {
        action.run();
    }

    void show(Optional<Autosave> newest) {
        newest.ifPresentOrElse(this::offer, () -> {
            action = takeOff;
            fill("take-off", "Take off", firstScenario, firstScenario.scenario().name(), "Read the briefing, and fly");
        });
        if (pressedEarly) {
            press();
        }
    }

    private void offer(Autosave autosave) {
        Setup setup = autosave.game().record().setup();
        action = () -> resume.accept(autosave);
        fill("continue", "Continue", setup, setup.scenario().name(), GameProgress.of(autosave.game()));
    }

    private void fill(String id, String title, Setup pictured, String name, String detail) {
        VBox words = Parts.column(
                "lead-words", Parts.label(title, "display"), Parts.paragraph(name, "strong"), Parts.paragraph(detail));
        HBox.setHgrow(words, Priority.ALWAYS);
        HBox card =
                Parts.row("lead-card", Vignette.thumbnail(pictured), words, Drawing.path("M0 0L10 10L0 20", "chevron"));
        getChildren().setAll(Parts.pressable(Parts.named(id, card), title, this::press));
    }
}
