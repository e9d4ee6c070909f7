package tailskid.feature.workshop.ui;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javafx.scene.control.Button;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import tailskid.engine.aircraft.AircraftType;
import tailskid.engine.game.SavedGame;
import tailskid.engine.game.Setup;
import tailskid.feature.quick.Dogfight;
import tailskid.feature.quick.Seeds;
import tailskid.feature.workshop.DrawingBoard;
import tailskid.feature.workshop.OwnAircraft;
import tailskid.session.Table;
import tailskid.store.library.Library;
import tailskid.store.library.UserFolder;
import tailskid.ui.battle.BattleContext;
import tailskid.ui.kit.Dialogs;
import tailskid.ui.kit.FilePicker;
import tailskid.ui.kit.Parts;
import tailskid.ui.result.ResultScreen;
import tailskid.ui.shell.GameKind;
import tailskid.ui.shell.Screen;
import tailskid.ui.shell.Shell;

/** Leads to the Hangar and the workshop, and keeps the design on the drawing board while its designer is away flying. */
public final class WorkshopFlow implements GameKind {
    private final Shell shell;
    private final Stage stage;
    private final UserFolder user;
    private final FilePicker picker;
    private final LongSupplier seeds;
    private Optional<Bench> bench = Optional.empty();
    private Optional<Setup> testFlight = Optional.empty();

    public WorkshopFlow(Shell shell, Stage stage, UserFolder user, FilePicker picker, LongSupplier seeds) {
        this.shell = shell;
        this.stage = stage;
        this.user = user;
        this.picker = picker;
        this.seeds = seeds;
        stage.addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, this::guard);
    }

    public void showHangar() {
        shell.show(new HangarScreen(shell, user, picker, type -> startFrom(Optional.of(type))));
    }

    /** Shows the design that was last worked on, or a blank one. */
    public void showWorkshop() {
        show(bench.orElseGet(() -> new Bench(DrawingBoard.blank(new OwnAircraft(user)))));
    }

    @Override
    public boolean includes(SavedGame game) {
        return testFlight.filter(game.record().setup()::equals).isPresent();
    }

    @Override
    public BattleContext battleContext(Table table) {
        return shell::showResult;
    }

    @Override
    public Screen result(Table table) {
        return new ResultScreen(
                shell,
                table,
                List.of(),
                List.of(Parts.named(
                        "to-workshop", Parts.button("Back to the workshop", this::showWorkshop, "primary"))));
    }

    /** Opens a type or, with none, a blank design. */
    void startFrom(Optional<AircraftType> type) {
        OwnAircraft ownAircraft = new OwnAircraft(user);
        // It is read only now, since the answer about unsaved work may have been to save this very type.
        leave(() -> shell.attempt(
                        "That aircraft cannot be opened",
                        () -> type.map(it -> DrawingBoard.open(
                                        ownAircraft, Library.at(user.home()).aircraft(it.id())))
                                .orElseGet(() -> DrawingBoard.blank(ownAircraft)))
                .map(Bench::new)
                .ifPresent(this::show));
    }

    void testFly(AircraftType type) {
        SavedGame game =
                Dogfight.testFlight(Library.stock(), type).begin(Seeds.shortened(seeds.getAsLong()), Instant.now());
        testFlight = Optional.of(game.record().setup());
        shell.play(game);
    }

    AircraftFileActions fileActions(Consumer<String> onDone) {
        return new AircraftFileActions(shell, picker, new OwnAircraft(user), onDone);
    }

    /** Does something that puts the design away, once the player has said what becomes of unsaved work. */
    void leave(Runnable then) {
        bench.map(Bench::board).filter(DrawingBoard::hasUnsavedWork).ifPresentOrElse(board -> ask(board, then), then);
    }

    private void ask(DrawingBoard board, Runnable then) {
        AircraftFileActions fileActions = fileActions(done -> {});
        boolean flies = board.build().pad().isPresent();
        Button discard = fileActions.answer("discard", "Discard changes", () -> {
            bench.ifPresent(Bench::revert);
            then.run();
        });
        Button cancel = fileActions.answer("cancel", "Cancel", () -> {});
        Button save = fileActions.answer(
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

    private void guard(WindowEvent request) {
        if (bench.filter(it -> it.board().hasUnsavedWork()).isPresent()) {
            request.consume();
            leave(stage::hide);
        }
    }
}
