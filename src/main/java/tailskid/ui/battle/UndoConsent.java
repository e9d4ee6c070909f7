package tailskid.ui.battle;

import javafx.scene.layout.Region;
import tailskid.engine.game.Seat;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.kit.Parts;
import tailskid.ui.shell.Shell;

/** Asks a person whether their choice may be taken back while it is somebody else's turn. */
final class UndoConsent {
    private UndoConsent() {}

    static Region card(Shell shell, Seat owner, Runnable undo) {
        return Dialogs.card(
                owner.name() + ", do you agree?",
                Parts.paragraph("Undo would take back " + owner.name() + "'s last order. Only " + owner.name()
                        + " may allow that."),
                shell.answer("refuse-undo", "No, it stands", () -> {}),
                shell.answer("allow-undo", "Yes, take it back", undo));
    }
}
