package tailskid.feature.workshop.ui;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.Button;
import tailskid.engine.aircraft.AircraftType;
import tailskid.feature.workshop.OwnAircraft;
import tailskid.feature.workshop.PadPdf;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.kit.FilePicker;
import tailskid.ui.kit.Parts;
import tailskid.ui.shell.Shell;

/** The dealings with files that the Hangar and the workshop share. What has been done is told in a few words. */
public record AircraftFileActions(Shell shell, FilePicker picker, OwnAircraft ownAircraft, Consumer<String> onDone) {
    /** Prints a type's pad or, with no type, a blank one. */
    public void printPad(Optional<AircraftType> type) {
        export(
                "Export the pad to print",
                type.map(AircraftType::id).orElse("blank") + "-pad.pdf",
                file -> PadPdf.write(file, type));
    }

    public void export(String title, String suggestion, Consumer<Path> writer) {
        picker.toSave(title, ownAircraft.user().home().resolve(suggestion))
                .flatMap(file -> shell.attempt("The file was not written", () -> {
                    writer.accept(file);
                    return "Exported " + file.getFileName();
                }))
                .ifPresent(onDone);
    }

    /** Puts an aircraft in the library. If its id is taken, nothing is written until the player has chosen. */
    public void store(
            String failure, Function<OwnAircraft.OnClash, OwnAircraft.Receipt> storing, Consumer<AircraftType> then) {
        store(failure, storing, OwnAircraft.OnClash.REPORT, then);
    }

    /** A button that closes its dialog before it acts. */
    public Button answer(String id, String text, Runnable action, String... styleClasses) {
        Runnable closing = () -> {
            shell.closeDialog();
            action.run();
        };
        return Parts.named(id, Parts.button(text, closing, styleClasses));
    }

    private void store(
            String failure,
            Function<OwnAircraft.OnClash, OwnAircraft.Receipt> storing,
            OwnAircraft.OnClash choice,
            Consumer<AircraftType> then) {
        shell.attempt(failure, () -> storing.apply(choice)).ifPresent(receipt -> {
            if (receipt.outcome() == OwnAircraft.Outcome.SAVED) {
                then.accept(receipt.aircraft());
                onDone.accept("Saved in your library");
            } else {
                ask(receipt, other -> store(failure, storing, other, then));
            }
        });
    }

    private void ask(OwnAircraft.Receipt clash, Consumer<OwnAircraft.OnClash> onChosen) {
        boolean own = clash.outcome() == OwnAircraft.Outcome.CLASHES_WITH_OWN;
        Button replace = answer("replace", "Replace it", () -> onChosen.accept(OwnAircraft.OnClash.REPLACE));
        Parts.show(replace, own);
        String text = "“" + clash.aircraft().name() + "” has the same id, "
                + clash.aircraft().id() + ". "
                + (own ? "It is in your library." : "It comes with the game, and stays as it is.");
        shell.showDialog(Dialogs.card(
                own ? "Replace it, or keep both?" : "Keep both?",
                Parts.paragraph(text),
                replace,
                answer("cancel", "Cancel", () -> {}),
                answer("keep-both", "Keep both", () -> onChosen.accept(OwnAircraft.OnClash.KEEP_BOTH), "primary")));
    }
}
