package tailskid.feature.workshop.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import tailskid.engine.aircraft.AircraftType;
import tailskid.feature.workshop.DrawingBoard;
import tailskid.feature.workshop.OwnAircraft;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.kit.Parts;
import tailskid.ui.shell.GameKind;
import tailskid.ui.shell.Shell;
import tailskid.ui.shell.WayOut;

/** Opens the Hangar and the workshop, and keeps the open design during a test flight. */
final class WorkshopFlow {
    private final Shell shell;
    private final TestFlights fromWorkshop;
    private final TestFlights fromHangar;
    private Optional<Bench> bench = Optional.empty();

    WorkshopFlow(Shell shell) {
        this.shell = shell;
        fromWorkshop = new TestFlights(
                shell,
                "test-flight",
                type -> new WayOut("to-workshop", "Back to the workshop", () -> returnFrom(type)));
        fromHangar = new TestFlights(
                shell,
                "hangar-flight",
                type -> new WayOut("to-hangar", "Back to the Hangar", () -> showHangar(Optional.of(type))));
    }

    void showHangar() {
        showHangar(Optional.empty());
    }

    private void showHangar(Optional<AircraftType> chosen) {
        shell.show(new HangarScreen(shell, chosen, fromHangar::fly, type -> startFrom(Optional.of(type))));
    }

    /** Shows the design that was last worked on, or a blank one. */
    void showWorkshop() {
        show(bench.orElseGet(() -> new Bench(DrawingBoard.blank(new OwnAircraft(shell.library())))));
    }

    /** A flight may be continued after a restart, when the board is empty and the design is only in the library. */
    private void returnFrom(AircraftType flown) {
        if (bench.isPresent()) {
            showWorkshop();
        } else {
            startFrom(new OwnAircraft(shell.library())
                    .aircraft().stream()
                            .filter(own -> own.equals(flown.withId(own.id())))
                            .findFirst());
        }
    }

    List<GameKind> testFlights() {
        return List.of(fromWorkshop, fromHangar);
    }

    /** Opens a type or, with none, a blank design. */
    void startFrom(Optional<AircraftType> type) {
        OwnAircraft ownAircraft = new OwnAircraft(shell.library());
        // It is read only now, since the answer about unsaved work may have been to save this very type.
        leave(() -> shell.attempt(
                        "That aircraft cannot be opened",
                        () -> type.map(it -> DrawingBoard.open(
                                        ownAircraft, shell.library().aircraft(it.id())))
                                .orElseGet(() -> DrawingBoard.blank(ownAircraft)))
                .map(Bench::new)
                .ifPresent(this::show));
    }

    void testFly(AircraftType type) {
        fromWorkshop.fly(type);
    }

    AircraftFileActions fileActions(Consumer<String> onDone) {
        return new AircraftFileActions(shell, onDone);
    }

    /** Runs an action that discards the design, after asking about unsaved work. */
    void leave(Runnable then) {
        unsaved().ifPresentOrElse(board -> ask(board, then), then);
    }

    private void ask(DrawingBoard board, Runnable then) {
        AircraftFileActions fileActions = fileActions(done -> {});
        boolean flies = board.build().pad().isPresent();
        Button discard = shell.answer("discard", "Discard changes", () -> {
            bench.ifPresent(Bench::revert);
            then.run();
        });
        Button cancel = shell.answer("cancel", "Cancel", () -> {});
        Button save = shell.answer(
                "save-changes",
                "Save",
                () -> fileActions.store("The design was not saved", board::save, saved -> then.run()));
        Parts.show(save, flies);
        Parts.styled(flies ? save : cancel, "primary");
        String text = "“" + board.design().name() + "” has changes in the workshop that are not saved."
                + (flies ? "" : " It cannot be saved until it would fly.");
        shell.showDialog(Dialogs.card(
                flies ? "Save your design?" : "Discard your changes?", Parts.paragraph(text), discard, cancel, save));
    }

    private void show(Bench next) {
        bench = Optional.of(next);
        shell.show(new WorkshopScreen(shell, this, next));
    }

    boolean hasUnsavedWork() {
        return unsaved().isPresent();
    }

    private Optional<DrawingBoard> unsaved() {
        bench.ifPresent(Bench::settle);
        return bench.map(Bench::board).filter(DrawingBoard::hasUnsavedWork);
    }

    void importDropped(Path file) {
        fileActions(done -> {}).importFile(file, type -> shell.toast(type.name() + " is now among your aircraft."));
    }
}
